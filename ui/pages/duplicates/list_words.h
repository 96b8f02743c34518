#pragma once

#include "ui/pages/duplicates/duplicate_files.h"

// What the page says of each of its three lists.
namespace semblance::ui {

[[nodiscard]] QString tabTitleOf(const DuplicateFiles& files);
/// What the files in the list are, and what to do with them.
[[nodiscard]] QString explanationOf(const DuplicateFiles& files);

struct EmptyListWords {
    QString title;
    QString detail;
};

/// `isComplete` is false while only the exact copies are known.
[[nodiscard]] EmptyListWords whyEmpty(DuplicateFiles::Kind kind, const Duplicates& found,
                                      bool isComplete);

} // namespace semblance::ui
