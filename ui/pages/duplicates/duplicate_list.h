#pragma once

#include "core/query/duplicates/clean_up.h"
#include "core/query/duplicates/duplicates.h"

#include <QTreeWidget>

namespace semblance::ui {

/// The groups of one kind, each under the file to keep. Ticked files are those that may go.
class DuplicateList : public QTreeWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Spare, ToJudge, Series };

    /// A row, with the group that it is in.
    struct Choice {
        PhotoId photo = 0;
        /// The file to keep, or the first shot, comes first.
        std::vector<PhotoId> group;
        QString remark;
    };

    explicit DuplicateList(Kind kind);

    /// Ticks stay where both the file and the one to keep are the same.
    void setDuplicates(std::shared_ptr<const Duplicates> found);
    void tickAll();
    /// Each for the first file of its group that is not ticked.
    [[nodiscard]] std::vector<Removal> removals() const;
    [[nodiscard]] std::int64_t tickedBytes() const;
    [[nodiscard]] std::optional<Choice> choice() const;

Q_SIGNALS:
    void ticksChanged();

private:
    QTreeWidgetItem* addRow(QTreeWidgetItem* group, PhotoId photo, const QString& tag,
                            const QString& remark, std::int64_t bytes);
    void keepOneUnticked(QTreeWidgetItem* changed);

    Kind kind_;
    std::shared_ptr<const Duplicates> found_;
};

} // namespace semblance::ui
