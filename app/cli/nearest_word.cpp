#include "app/cli/nearest_word.h"

#include "core/base/letter_case.h"

#include <algorithm>
#include <vector>

namespace semblance::cli {
namespace {

/// How many letters have to be added, dropped, replaced or swapped with a neighbour.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                    slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips[a.size()][b.size()];
}

std::string_view withoutDashes(std::string_view word) {
    return word.substr(std::min(word.find_first_not_of('-'), word.size()));
}

} // namespace

std::optional<std::string> nearestWord(std::string_view typed, std::span<const std::string> known) {
    // With more than one slip in three letters, any short word would be near any other.
    constexpr std::size_t lettersPerSlip = 3;
    const std::string letters = lowerCased(withoutDashes(typed));
    std::optional<std::string> nearest;
    std::size_t fewest = letters.size() / lettersPerSlip + 1;
    for (const std::string& word : known) {
        const std::string_view own = withoutDashes(word);
        std::size_t slips = slipsBetween(letters, own);
        if (own.starts_with(letters)) {
            slips = std::min<std::size_t>(slips, 1);
        }
        if (slips < fewest) {
            fewest = slips;
            nearest = word;
        }
    }
    return nearest;
}

} // namespace semblance::cli
