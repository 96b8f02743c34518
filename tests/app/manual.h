#pragma once

#include <QStringList>

#include <filesystem>

// Reads the manual, as it is in the checkout or where it is installed.
namespace semblance::test {

struct ManualPage {
    explicit ManualPage(const std::filesystem::path& file);

    /// The lines that are indented as a block, without that indentation.
    QStringList indented;
    /// The lines between fences of backticks.
    QStringList fenced;
    /// Where its links and pictures lead, as written and in order.
    QStringList targets;
    /// Those of its headings, as GitHub makes them.
    QStringList anchors;
};

/// Empty unless the file can be read.
[[nodiscard]] QString textOfFile(const std::filesystem::path& file);

/// A line for each relative link or picture that leads nowhere, or to no such heading, in the
/// README.md, the CHANGELOG.md and the docs/ of `root`.
[[nodiscard]] QStringList brokenLinksUnder(const std::filesystem::path& root);

} // namespace semblance::test
