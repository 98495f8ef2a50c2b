"""The MyBB.ru hosting (rusff.me and its other names): read by api.php, written by forms."""
