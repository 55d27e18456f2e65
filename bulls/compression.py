"""Block codes, typical sets and an arithmetic coder."""

from bulls.theory.compression import binary_name, block_bits, compress, restore, smallest_set

__all__ = ["binary_name", "block_bits", "compress", "restore", "smallest_set"]
