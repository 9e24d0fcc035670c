from .arrays import (
    Flags as Flags,
    Floats as Floats,
    Ints as Ints,
    frozen as frozen,
    row_lengths as row_lengths,
    unit_rows as unit_rows,
)
from .cache import (
    Cache as Cache,
    RowValues as RowValues,
    call_key as call_key,
    fingerprint_of as fingerprint_of,
    once as once,
)
from .kernels import kernel as kernel
from .progress import Progress as Progress, portion as portion, silent as silent, stage as stage
from .threads import map_blocks as map_blocks, one_blas_thread as one_blas_thread
