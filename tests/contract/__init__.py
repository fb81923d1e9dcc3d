"""The contract that every widget keeps."""
