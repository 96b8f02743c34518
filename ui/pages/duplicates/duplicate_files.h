#pragma once

#include "core/query/duplicates/clean_up.h"
#include "core/query/duplicates/duplicates.h"

#include <QAbstractListModel>

namespace semblance::ui {

/// The groups of one kind, with a row for each file. Ticked files are those that may go, and one
/// file of every group is always left unticked.
class DuplicateFiles : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Spare, ToJudge, Series };
    /// What will become of a file, as the ticks stand.
    enum class Fate : std::uint8_t { Kept, Spare, Undecided, Shot, SharpestShot, Trashed };

    struct File {
        const Photo* photo = nullptr;
        /// Null for the file to keep, and for the shots of a series.
        const Duplicate* copy = nullptr;
        /// The rows of its group run from `first`, which is the file to keep, to before `end`.
        int first = 0;
        int end = 0;
        /// What is gained if it goes.
        std::int64_t bytes = 0;
        QString remark;
        bool ticked = false;
    };

    struct Tally {
        int files = 0;
        /// Those that are not proved to be spare.
        int unproved = 0;
        std::int64_t bytes = 0;
    };

    DuplicateFiles(Kind kind, QObject* parent) : QAbstractListModel(parent), kind_(kind) {}

    /// Ticks stay where both the file and the one to keep are the same.
    void setDuplicates(std::shared_ptr<const Duplicates> found);
    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const Duplicates& found() const { return *found_; }
    [[nodiscard]] const Catalogue& catalogue() const { return *found_->catalogue; }
    [[nodiscard]] int size() const { return static_cast<int>(files_.size()); }
    /// How many copies there are, or for series how many of those.
    [[nodiscard]] int findings() const {
        return kind_ == Kind::Series ? groups_ : size() - groups_;
    }
    [[nodiscard]] const File& at(int row) const { return files_.at(row); }
    /// It is -1 for a photo that is not listed.
    [[nodiscard]] int rowOf(PhotoId photo) const;
    [[nodiscard]] std::vector<PhotoId> groupOf(int row) const;
    [[nodiscard]] Fate fateOf(int row) const;
    [[nodiscard]] static QString inWords(Fate fate);

    /// Ticking the last unticked file of a group gives the keeping to another.
    void toggle(int row);
    /// Ticks every spare copy and nothing else.
    void tickSpare();
    void untickAll();
    /// Each is for the first file of its group that is not ticked.
    [[nodiscard]] std::vector<Removal> removals() const;
    [[nodiscard]] Tally ticked() const;

    /// The row of the sharpest shot in the series of `row`, once that has been set.
    [[nodiscard]] std::optional<int> sharpestBeside(int row) const;
    void setSharpest(const std::vector<PhotoId>& series, int place);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : size();
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// The fateOf() some files has changed, and nothing else.
    void fatesChanged();

private:
    void listCopies();
    void listSeries();
    void addGroup(std::vector<File> group);
    /// The first unticked row of its group, or else the group's end.
    [[nodiscard]] int keptFor(const File& file) const;

    Kind kind_;
    /// What the files point into.
    std::shared_ptr<const Duplicates> found_;
    std::vector<File> files_;
    int groups_ = 0;
    std::map<std::vector<PhotoId>, int> sharpest_;
};

} // namespace semblance::ui
