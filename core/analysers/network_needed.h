#pragma once

#include "core/base/error.h"

namespace semblance {

/// What was asked for has to run a network of recognition whose weights have not been downloaded.
/// A library can be in good order without them, as the sample's is.
class NetworkNeeded : public Error {
public:
    NetworkNeeded();
};

} // namespace semblance
