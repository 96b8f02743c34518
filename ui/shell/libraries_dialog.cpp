#include "ui/shell/libraries_dialog.h"

#include "core/collection/libraries.h"
#include "core/store/library.h"
#include "core/store/library_files.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QMessageBox>

namespace semblance::ui {

LibrariesDialog::LibrariesDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent),
      preferences_(&preferences),
      list_(new QTreeWidget),
      note_(paragraph("Looking…")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("Libraries");
    resize(760, 380);
    list_->setObjectName("libraries");
    list_->setHeaderLabels({"Photo folders", "Photos", "On disk", ""});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QPushButton* open = button("Open");
    QPushButton* forget = button("Forget…");
    QPushButton* close = button("Close");
    forget->setObjectName("forget");
    open->setObjectName("openLibrary");
    setLayout(column({list_, row({Wide{note_}, forget, open, close})}, 12, {16, 12, 16, 16}));

    const auto enable = [=, this] {
        forget->setEnabled(selected() != nullptr);
        open->setEnabled(selected() != nullptr && !selected()->library.firstFolder().path.empty());
        const bool forgotten = selected() != nullptr && selected()->left;
        forget->setText(forgotten ? "Delete for good…" : "Forget…");
        open->setText(forgotten ? "Bring back" : "Open");
    };
    enable();
    connect(list_, &QTreeWidget::itemSelectionChanged, this, enable);
    connect(list_, &QTreeWidget::itemActivated, open, &QPushButton::click);
    connect(open, &QPushButton::clicked, this, [this] { openOrBringBack(*selected()); });
    connect(forget, &QPushButton::clicked, this, [this] { confirmForgetting(*selected()); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(&work_, &Task::failed, note_, &QLabel::setText);
    relistAfter([](Job&) {}, [] {});
}

const LibrariesDialog::Row* LibrariesDialog::selected() const {
    const QList<QTreeWidgetItem*> items = list_->selectedItems();
    return items.isEmpty() ? nullptr : &rows_.at(list_->indexOfTopLevelItem(items.front()));
}

void LibrariesDialog::relistAfter(std::function<void(Job&)> change, std::function<void()> done) {
    work_.start(
        [change = std::move(change)](Job& job) {
            change(job);
            std::vector<Row> rows;
            for (const LibrarySummary& library : listLibraries()) {
                rows.push_back({library});
            }
            for (const ForgottenLibrary& library : forgottenLibraries()) {
                rows.push_back({static_cast<const LibrarySummary&>(library), library.left});
            }
            return rows;
        },
        [this, done = std::move(done)](std::vector<Row> rows) {
            showRows(std::move(rows));
            done();
        });
}

void LibrariesDialog::showRows(std::vector<Row> rows) {
    list_->clear();
    rows_ = std::move(rows);
    std::int64_t total = 0;
    for (const Row& row : rows_) {
        const LibrarySummary& library = row.library;
        const auto bytes = static_cast<std::int64_t>(library.bytes);
        QStringList folders;
        for (const LibrarySummary::PhotoFolder& folder : library.folders) {
            folders << toText(folder.path);
        }
        QString state = std::ranges::any_of(library.folders, &LibrarySummary::PhotoFolder::offline)
                            ? "offline"
                            : "";
        state = library.problem.empty() ? state : "unreadable";
        if (const std::optional<std::chrono::days> left = row.left) {
            state = "forgotten, " + counted(left->count(), "day") + " left";
        }
        auto* item = new QTreeWidgetItem(
            list_, {folders.isEmpty() ? toText(library.library) : folders.join(" + "),
                    QString::number(library.photos()), bytesText(bytes), state});
        item->setToolTip(0, plainToolTip(toText(library.library) + '\n' + toText(library.problem)));
        total += bytes;
    }
    list_->resizeColumnToContents(3);
    note_->setText("A library holds its folders' thumbnails and what was learned from them. "
                   "Together they take " +
                   bytesText(total) + ".");
}

void LibrariesDialog::openOrBringBack(const Row& row) {
    const std::filesystem::path folder = row.library.firstFolder().path;
    const auto open = [this, folder] {
        Q_EMIT folderChosen(folder);
        accept();
    };
    if (!row.left) {
        open();
        return;
    }
    relistAfter([folder, keptIn = row.library.library](
                    Job& job) { bringBackLibrary(keptIn, folder, std::nullopt, job); },
                open);
}

void LibrariesDialog::confirmForgetting(const Row& row) {
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, "Forget this library?", {}, QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    const QString folders = list_->selectedItems().front()->text(0);
    question->setText(
        row.left ? QString("The stars, albums and topic names of %1 will be deleted for good.")
                       .arg(folders)
                 : QString("The thumbnails of %1 will be deleted now, and its stars, albums and "
                           "topic names after %2 days. Until then you can bring it back here. The "
                           "photos stay as they are.")
                       .arg(folders, QString::number(retiredKeptFor.count())));
    QPushButton* forget =
        question->addButton(row.left ? "Delete" : "Forget", QMessageBox::DestructiveRole);
    forget->setObjectName("reallyForget");
    connect(forget, &QPushButton::clicked, this, [this, row] {
        relistAfter(
            [row](Job&) {
                forgetLibrary(row.library.library,
                              row.left ? Forgetting::ForGood : Forgetting::Recoverably);
            },
            [this, row] {
                for (const LibrarySummary::PhotoFolder& folder : row.library.folders) {
                    if (!row.left) {
                        preferences_->removeRecentFolder(folder.path);
                    }
                }
            });
    });
    question->open();
}

} // namespace semblance::ui
