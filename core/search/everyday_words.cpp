#include "core/search/everyday_words.h"

#include "core/base/built_in_file.h"

#include <algorithm>
#include <array>
#include <vector>

SEMBLANCE_BUILT_IN_FILE(builtInEverydayWords, "everyday.txt")

namespace semblance {

bool isEverydayWord(std::string_view word) {
    static const std::vector<std::string_view> sorted = [] {
        std::vector<std::string_view> words;
        for (std::string_view rest = asText(builtInEverydayWords()); !rest.empty();) {
            rest.remove_prefix(words.emplace_back(rest.substr(0, rest.find('\n'))).size() + 1);
        }
        return words;
    }();
    // The list is of the commonest words, and lacks these, which are also places or names.
    constexpr auto further = std::to_array<std::string_view>(
        {"bologna", "cologne", "heather", "holly", "hazel", "iris", "jade", "jasmine", "jersey",
         "java", "lavender", "magnolia", "marina", "mocha", "poppy", "robin", "willow"});
    return std::ranges::binary_search(sorted, word) || std::ranges::count(further, word) > 0;
}

} // namespace semblance
