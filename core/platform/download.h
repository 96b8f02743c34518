#pragma once

#include "core/base/bytes.h"
#include "core/base/job.h"

#include <string>

namespace semblance {

/// The body of an HTTP or HTTPS GET that is expected to have `size` bytes. It advances the job by
/// each byte. Throws Error with the cause alone.
[[nodiscard]] Bytes download(const std::string& url, std::size_t size, Job& job);

} // namespace semblance
