#pragma once

#include "core/store/upkeep.h"

#include <chrono>
#include <optional>

// A library that is forgotten loses its cache at once. Its catalogue is kept under the user's data
// folder, for retiredKeptFor.
namespace semblance {

enum class Forgetting : std::uint8_t { Recoverably, ForGood };

/// Returns how many bytes that freed. Throws Error like removeLibrary().
std::uintmax_t forgetLibrary(const std::filesystem::path& library, Forgetting how);

struct ForgottenLibrary : LibrarySummary {
    /// Until it is deleted.
    std::chrono::days left{};
};

/// The latest first.
[[nodiscard]] std::vector<ForgottenLibrary> forgottenLibraries();
/// Where those are kept that had the canonical `folder`, the latest first.
[[nodiscard]] std::vector<std::filesystem::path>
forgottenLibrariesOf(const std::filesystem::path& folder);

/// Tells the job how to bring it back, if the canonical `folder` has one.
void tellOfForgottenLibrary(const std::filesystem::path& folder, const Job& job);

/// Deletes those whose time is up. It does not fail.
void dropExpiredLibraries();

} // namespace semblance
