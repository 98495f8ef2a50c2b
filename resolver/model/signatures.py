"""Checks a beacon's signatures, by drand's scheme bls-unchained-g1-rfc9380.

The library is imported at first use, so a daemon with no beacon never loads it.
"""

import hashlib
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py_arkworks_bls12381 import G2Point

DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


@cache
def read_key(public_key: str) -> "G2Point":
    """Raises ValueError for anything but a usable key in hex."""
    from py_arkworks_bls12381 import G2Point

    point = G2Point.from_compressed_bytes(bytes.fromhex(public_key))
    if point == G2Point.identity():  # it would pass one signature for every round
        raise ValueError("the point at infinity is no key")
    return point


def is_genuine(public_key: str, number: int, signature: str) -> bool:
    """A round has just one signature, and only the beacon can make it."""
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    try:
        key, signed = read_key(public_key), G1Point.from_compressed_bytes(bytes.fromhex(signature))
        message = G1Point.hash_to_curve(hashlib.sha256(number.to_bytes(8)).digest(), DOMAIN)
    except (ValueError, OverflowError):
        return False
    # The dice come from its bytes, so a second spelling of the point would be a second roll.
    canonical = signed.to_compressed_bytes().hex() == signature
    return canonical and GT.pairing_check([signed, -message], [G2Point(), key])
