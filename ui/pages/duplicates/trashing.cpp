#include "ui/pages/duplicates/trashing.h"

#include "core/collection/collection.h"
#include "ui/models/conversions.h"

namespace semblance::ui {
namespace {

QString firstOf(const std::vector<SkippedFile>& files) {
    return QObject::tr("This is what happened to %1: %2")
        .arg(toText(files.front().path), QString::fromStdString(files.front().reason));
}

QString outcomeOf(const CleanUp& report) {
    QStringList sentences;
    if (const auto moved = static_cast<int>(report.trashed.size()); moved > 0) {
        sentences << QObject::tr(
            "%Ln file(s) (was|were) moved to the trash. Ctrl+Z brings (it|them) back.", nullptr,
            moved);
    }
    if (const auto refused = static_cast<int>(report.refused.size()); refused > 0) {
        sentences << QObject::tr("%Ln file(s) (was|were) not moved.", nullptr, refused)
                  << firstOf(report.refused);
    }
    return sentences.join(' ');
}

} // namespace

void trashWithUndo(Workspace& workspace, const std::vector<Removal>& removals,
                   Companions companions, const std::shared_ptr<const Catalogue>& catalogue) {
    if (!workspace.isFreeToExport()) {
        return;
    }
    const auto collection = workspace.session.collection();
    // Only the task touches it, and that runs one piece of work at a time.
    const auto done = std::make_shared<CleanUp>();
    workspace.exporting.start(
        [=](Job& job) {
            trashCopies(removals, companions, *catalogue, *collection, *done, job);
            return *done;
        },
        [&workspace](const CleanUp& report) {
            Q_EMIT workspace.message(outcomeOf(report));
            workspace.session.update();
        });
    workspace.picks.remember(QObject::tr("moving to the trash"), [done, collection, &workspace] {
        if (!workspace.isFreeToExport()) {
            return false;
        }
        workspace.exporting.start(
            [=](Job&) { return undoCleanUp(*done, *collection); },
            [&workspace](const std::vector<SkippedFile>& failed) {
                if (const auto count = static_cast<int>(failed.size()); count > 0) {
                    Q_EMIT workspace.message(
                        QObject::tr("%Ln file(s) could not be brought back.", nullptr, count) +
                        ' ' + firstOf(failed));
                }
                workspace.session.update();
            });
        return true;
    });
}

} // namespace semblance::ui
