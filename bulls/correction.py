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

__all__ = [
    "chance_of_loss",
    "decode",
    "flip",
    "hamming_bound",
    "hamming_code",
    "minimum_distance",
    "repetition_code",
    "reply_code",
]
