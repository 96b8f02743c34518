#pragma once

#include "core/base/translate.h"

#include <exception>
#include <stdexcept>

namespace semblance {

/// A failure that a person can act on. The message names the file or setting, and the cause.
/// Broken invariants are std::logic_error instead.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A wrong argument or setting, as opposed to something that went wrong while working.
class UsageError : public Error {
public:
    using Error::Error;
};

/// What a library holds cannot be right. It is left as it is; rebuildLibrary() replaces it.
class DamagedLibrary : public Error {
public:
    using Error::Error;
};

/// Damage that mendCache() can undo, at the cost of what the damaged part held.
class DamagedCache : public DamagedLibrary {
public:
    using DamagedLibrary::DamagedLibrary;
};

/// A library that only a later Semblance can read.
class NewerLibrary : public Error {
public:
    using Error::Error;
};

/// A sound library that cannot be changed now, as on a full or read-only disk.
class UnwritableLibrary : public Error {
public:
    using Error::Error;
};

/// The library has let go of a photo's picture since the asker learned of the photo.
class PhotoGone : public Error {
public:
    PhotoGone() : Error(translate("the photo is no longer in the library")) {}
};

/// Unwinds work whose Job was stopped.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "stopped"; }
};

} // namespace semblance
