#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace semblance {

/// Shell patterns (`*`, `?`, `[a-z]`) for the files and folders that a scan passes over, in any
/// letter case. One with a slash stands for a path from the top of the photo folder, and any other
/// for a name at any depth.
class IgnoreList {
public:
    /// Hidden names, and the folders that systems keep thumbnails and trash in.
    IgnoreList();
    explicit IgnoreList(std::vector<std::string> patterns);

    /// From a pattern a line. Blank lines are dropped.
    [[nodiscard]] static IgnoreList fromText(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] const std::vector<std::string>& patterns() const { return patterns_; }

    /// `path` is relative to the photo folder.
    [[nodiscard]] bool matches(const std::string& path) const;

private:
    struct Rule {
        std::string pattern;
        bool wholePath = false;
        /// How much of the pattern's start and end is plain ASCII text.
        std::size_t plainStart = 0;
        std::size_t plainEnd = 0;

        [[nodiscard]] bool matches(const char* text, std::size_t length) const;
    };

    std::vector<std::string> patterns_;
    std::vector<Rule> rules_;
};

} // namespace semblance
