#include "ui/pages/duplicates/list_words.h"

namespace semblance::ui {

QString tabTitleOf(const DuplicateFiles& files) {
    switch (files.kind()) {
    case DuplicateFiles::Kind::Spare:
        return QObject::tr("Spare copies · %L1").arg(files.findings());
    case DuplicateFiles::Kind::ToJudge:
        return QObject::tr("Other versions · %L1").arg(files.findings());
    case DuplicateFiles::Kind::Series:
        return QObject::tr("Similar shots · %L1").arg(files.findings());
    }
    return {};
}

QString explanationOf(const DuplicateFiles& files) {
    switch (files.kind()) {
    case DuplicateFiles::Kind::Spare:
        return QObject::tr("The photo on the left has everything that its spare copies have, so "
                           "you lose nothing if they go. Only the files that you tick are moved.");
    case DuplicateFiles::Kind::ToJudge:
        return QObject::tr(
            "Each version on the right was edited, or may have something of its own. Compare it "
            "with the photo on the left, and tick it only if you do not want it.");
    case DuplicateFiles::Kind::Series:
        return QObject::tr("These are separate photos that look alike. Click one to see which of "
                           "its group is the sharpest, and tick any that you do not want.");
    }
    return {};
}

EmptyListWords whyEmpty(DuplicateFiles::Kind kind, const Duplicates& found, bool isComplete) {
    if (!isComplete) {
        return {QObject::tr("Still comparing your photos"),
                QObject::tr("Exact copies are found first. The rest appear here when all photos "
                            "have been compared.")};
    }
    if (found.groups.empty() && found.series.empty()) {
        return {QObject::tr("You have no duplicates"),
                QObject::tr("No photo is a copy of another, so there is nothing to clean up.")};
    }
    switch (kind) {
    case DuplicateFiles::Kind::Spare:
        return {QObject::tr("You have no spare copies"),
                QObject::tr("Some photos are alike, but each may have something of its own. You "
                            "can go through them in the other two lists.")};
    case DuplicateFiles::Kind::ToJudge:
        return {QObject::tr("No photo has another version"),
                QObject::tr("A copy appears here if it was cropped or edited, or has details that "
                            "the original lacks.")};
    case DuplicateFiles::Kind::Series:
        return {QObject::tr("No two shots look alike"),
                QObject::tr("Photos appear here if you took several of the same scene.")};
    }
    return {};
}

} // namespace semblance::ui
