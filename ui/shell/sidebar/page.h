#pragma once

#include <cstdint>

namespace semblance::ui {

/// The window's pages in the sidebar's order, which is also that of their keys, Ctrl+1 to Ctrl+9.
enum class Page : std::uint8_t {
    Photos,
    Topics,
    People,
    Places,
    Duplicates,
    Network,
    Tune,
    Compare,
    Similarity
};

} // namespace semblance::ui
