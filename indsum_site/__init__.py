import os

# Before any entry point loads numpy. The matrices are small, and on a busy computer BLAS's threads spend most of
# their time waiting for one another.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
