#pragma once

namespace semblance {

/// Call once at start-up. Scattering and training free and take the same few megabytes thousands
/// of times a second; by default the allocator would return them to the system each time.
void keepFreedMemory();

} // namespace semblance
