"""Dice: their notation, their faces and their exact chances. No I/O."""
