#pragma once

namespace semblance {

/// For the rest of its life, the calling thread gets only the processor time that others leave.
void yieldToOtherThreads();

/// The processor time that it has had.
[[nodiscard]] double secondsOfThisThread();

} // namespace semblance
