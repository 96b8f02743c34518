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
      note_(paragraph(tr("Looking…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Libraries"));
    resize(760, 380);
    list_->setObjectName("libraries");
    list_->setHeaderLabels({tr("Photo folders"), tr("Photos"), tr("On disk"), ""});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QPushButton* open = button(tr("Open"));
    QPushButton* forget = button(tr("Forget…"));
    QPushButton* close = button(tr("Close"));
    forget->setObjectName("forget");
    open->setObjectName("openLibrary");
    setLayout(column({list_, row({Wide{note_}, forget, open, close})}, 12, {16, 12, 16, 16}));

    const auto enable = [=, this] {
        forget->setEnabled(selected() != nullptr);
        open->setEnabled(selected() != nullptr && !selected()->library.firstFolder().path.empty());
        const bool forgotten = selected() != nullptr && selected()->left;
        forget->setText(forgotten ? tr("Delete for good…") : tr("Forget…"));
        open->setText(forgotten ? tr("Bring back") : tr("Open"));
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
                            ? tr("offline")
                            : "";
        state = library.problem.empty() ? state : tr("unreadable");
        if (const std::optional<std::chrono::days> left = row.left) {
            state = tr("forgotten, %Ln day(s) left", nullptr, static_cast<int>(left->count()));
        }
        auto* item = new QTreeWidgetItem(
            list_, {folders.isEmpty() ? toText(library.library) : folders.join(" + "),
                    QString("%L1").arg(library.photos()), bytesText(bytes), state});
        item->setToolTip(0, plainToolTip(toText(library.library) + '\n' + toText(library.problem)));
        total += bytes;
    }
    note_->setText(
        tr("A library holds the thumbnails of your photos and what was learned from them. "
           "Together they take %1.")
            .arg(bytesText(total)));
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
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Forget this library?"), {},
                                     QMessageBox::NoButton, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    const QString folders = list_->selectedItems().front()->text(0);
    question->setText(
        row.left
            ? tr("The stars, albums and topic names of %1 will be deleted for good.").arg(folders)
            : tr("The thumbnails of %1 will be deleted now, and its stars, albums and "
                 "topic names after %Ln day(s). Until then you can bring it back here. The "
                 "photos stay as they are.",
                 nullptr, static_cast<int>(retiredKeptFor.count()))
                  .arg(folders));
    question->addButton(tr("Cancel"), QMessageBox::RejectRole);
    QPushButton* forget =
        question->addButton(row.left ? tr("Delete") : tr("Forget"), QMessageBox::DestructiveRole);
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
