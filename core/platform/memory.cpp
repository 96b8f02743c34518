#include "core/platform/memory.h"

#include <malloc.h>

namespace semblance {

void keepFreedMemory() {
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

} // namespace semblance
