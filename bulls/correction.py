"""Codes that correct errors: distance, decoding and bounds."""

from bulls.theory.correction import (
    chance_of_loss,
    decode,
    flip,
    hamming_bound,
    hamming_code,
    minimum_distance,
    repetition_code,
    reply_code,
)
from bulls.theory.link import send
from bulls.theory.sparse import SparseCode

__all__ = [
    "SparseCode",
    "chance_of_loss",
    "decode",
    "flip",
    "hamming_bound",
    "hamming_code",
    "minimum_distance",
    "repetition_code",
    "reply_code",
    "send",
]
