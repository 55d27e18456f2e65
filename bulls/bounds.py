"""Floors under the mean number of guesses, and Huffman's code."""

from bulls.theory.bounds import counting_bound, entropy_bound, huffman, huffman_bound, least_total

__all__ = ["counting_bound", "entropy_bound", "huffman", "huffman_bound", "least_total"]
