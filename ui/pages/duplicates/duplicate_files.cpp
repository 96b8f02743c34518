#include "ui/pages/duplicates/duplicate_files.h"

#include "ui/models/conversions.h"
#include "ui/pages/duplicates/copy_words.h"
#include "ui/widgets/controls.h"

#include <map>

namespace semblance::ui {

void DuplicateFiles::setDuplicates(std::shared_ptr<const Duplicates> found) {
    std::map<PhotoKey, PhotoId> keptForTicked;
    for (const auto [photo, kept] : removals()) {
        keptForTicked.emplace(catalogue().find(photo)->key, kept);
    }
    beginResetModel();
    files_.clear();
    groups_ = 0;
    found_ = std::move(found);
    kind_ == Kind::Series ? listSeries() : listCopies();
    for (int first = 0; first < size(); first = at(first).end) {
        const auto group = std::span(files_).subspan(first, at(first).end - first);
        const auto wasTicked = [&](const File& file) {
            return keptForTicked.contains(file.photo->key);
        };
        const auto kept = std::ranges::find_if_not(group, wasTicked);
        const bool keepsTheSame =
            kept != group.end() && std::ranges::all_of(group, [&](const File& file) {
                return !wasTicked(file) || keptForTicked.at(file.photo->key) == kept->photo->key.id;
            });
        for (File& file : group) {
            file.ticked = keepsTheSame && wasTicked(file);
        }
    }
    endResetModel();
    Q_EMIT fatesChanged();
}

void DuplicateFiles::listCopies() {
    for (const DuplicateGroup& group : found_->groups) {
        std::vector<File> files{{.photo = catalogue().find(group.kept), .bytes = group.bytes}};
        for (const Duplicate& copy : group.copies) {
            if (copy.isSpare() == (kind_ == Kind::Spare)) {
                files.push_back({.photo = catalogue().find(copy.photo),
                                 .copy = &copy,
                                 .bytes = copy.bytes,
                                 .remark = whatTheCopyIs(copy)});
            }
        }
        if (files.size() > 1) {
            files.front().remark = whyTheOtherIsKept(*files[1].copy);
            addGroup(std::move(files));
        }
    }
}

void DuplicateFiles::listSeries() {
    for (const std::vector<PhotoId>& shots : found_->series) {
        std::vector<File> files;
        for (const PhotoId shot : shots) {
            const Photo* photo = catalogue().find(shot);
            files.push_back({.photo = photo, .bytes = photo->file.bytes});
        }
        addGroup(std::move(files));
    }
}

void DuplicateFiles::addGroup(std::vector<File> group) {
    const int first = size();
    for (File& file : group) {
        file.first = first;
        file.end = first + static_cast<int>(group.size());
        files_.push_back(std::move(file));
    }
    ++groups_;
}

int DuplicateFiles::rowOf(PhotoId photo) const {
    const auto found =
        std::ranges::find(files_, photo, [](const File& file) { return file.photo->key.id; });
    return found != files_.end() ? static_cast<int>(found - files_.begin()) : -1;
}

std::vector<PhotoId> DuplicateFiles::groupOf(int row) const {
    std::vector<PhotoId> photos;
    for (int other = at(row).first; other < at(row).end; ++other) {
        photos.push_back(at(other).photo->key.id);
    }
    return photos;
}

int DuplicateFiles::keptFor(const File& file) const {
    int row = file.first;
    while (row < file.end && at(row).ticked) {
        ++row;
    }
    return row;
}

DuplicateFiles::Fate DuplicateFiles::fateOf(int row) const {
    if (at(row).ticked) {
        return Fate::Trashed;
    }
    if (kind_ == Kind::Series) {
        return sharpestBeside(row) == row ? Fate::SharpestShot : Fate::Shot;
    }
    if (keptFor(at(row)) == row) {
        return Fate::Kept;
    }
    // A copy is spare only beside the file that it was compared with.
    return kind_ == Kind::Spare && !at(at(row).first).ticked ? Fate::Spare : Fate::Undecided;
}

QString DuplicateFiles::inWords(Fate fate) {
    switch (fate) {
    case Fate::Kept:
        return tr("Keep");
    case Fate::Spare:
        return tr("Spare");
    case Fate::Undecided:
        return tr("You decide");
    case Fate::SharpestShot:
        return tr("Sharpest");
    case Fate::Trashed:
        return tr("To the trash");
    case Fate::Shot:
        break;
    }
    return {};
}

void DuplicateFiles::toggle(int row) {
    File& file = files_.at(row);
    file.ticked = !file.ticked;
    if (keptFor(file) == file.end) {
        files_.at(row == file.first ? row + 1 : file.first).ticked = false;
    }
    Q_EMIT fatesChanged();
}

void DuplicateFiles::tickSpare() {
    for (File& file : files_) {
        file.ticked = file.copy != nullptr && file.copy->isSpare();
    }
    Q_EMIT fatesChanged();
}

void DuplicateFiles::untickAll() {
    for (File& file : files_) {
        file.ticked = false;
    }
    Q_EMIT fatesChanged();
}

std::vector<Removal> DuplicateFiles::removals() const {
    std::vector<Removal> removals;
    for (const File& file : files_) {
        if (file.ticked) {
            removals.push_back({file.photo->key.id, at(keptFor(file)).photo->key.id});
        }
    }
    return removals;
}

DuplicateFiles::Tally DuplicateFiles::ticked() const {
    Tally tally;
    for (const File& file : files_) {
        if (file.ticked) {
            ++tally.files;
            tally.unproved += kind_ != Kind::Spare || at(file.first).ticked ? 1 : 0;
            tally.bytes += file.bytes;
        }
    }
    return tally;
}

std::optional<int> DuplicateFiles::sharpestBeside(int row) const {
    const auto found = sharpest_.find(groupOf(row));
    return found != sharpest_.end() ? std::optional(at(row).first + found->second) : std::nullopt;
}

void DuplicateFiles::setSharpest(const std::vector<PhotoId>& series, int place) {
    sharpest_[series] = place;
    Q_EMIT fatesChanged();
}

QVariant DuplicateFiles::data(const QModelIndex& index, int role) const {
    const File& file = at(index.row());
    switch (role) {
    case Qt::AccessibleTextRole:
        return QStringList{toText(file.photo->file.path), inWords(fateOf(index.row())), file.remark}
            .join('\n');
    case Qt::ToolTipRole:
        return plainToolTip(toText(catalogue().fileOf(*file.photo)));
    case Qt::CheckStateRole:
        return file.ticked ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

} // namespace semblance::ui
