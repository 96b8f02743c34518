#include "ui/shell/libraries_dialog.h"

#include "core/catalog/libraries.h"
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
    setLayout(column({list_, row({Wide{note_}, forget, open, close})}, 12, {16, 12, 16, 16}));

    const auto enable = [=, this] {
        forget->setEnabled(selected() != nullptr);
        open->setEnabled(selected() != nullptr && !selected()->firstFolder().path.empty());
    };
    enable();
    connect(list_, &QTreeWidget::itemSelectionChanged, this, enable);
    connect(list_, &QTreeWidget::itemActivated, open, &QPushButton::click);
    connect(open, &QPushButton::clicked, this, [this] {
        Q_EMIT folderChosen(selected()->firstFolder().path);
        accept();
    });
    connect(forget, &QPushButton::clicked, this, [this] { confirmForgetting(*selected()); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(&work_, &Task::failed, note_, &QLabel::setText);
    work_.start([](Job&) { return listLibraries(); },
                std::bind_front(&LibrariesDialog::showLibraries, this));
}

const LibrarySummary* LibrariesDialog::selected() const {
    const QList<QTreeWidgetItem*> items = list_->selectedItems();
    return items.isEmpty() ? nullptr : &libraries_.at(list_->indexOfTopLevelItem(items.front()));
}

void LibrariesDialog::showLibraries(std::vector<LibrarySummary> libraries) {
    list_->clear();
    libraries_ = std::move(libraries);
    std::int64_t total = 0;
    for (const LibrarySummary& library : libraries_) {
        const auto bytes = static_cast<std::int64_t>(library.bytes);
        QStringList folders;
        for (const LibrarySummary::PhotoFolder& folder : library.folders) {
            folders << toText(folder.path);
        }
        const QString state =
            std::ranges::any_of(library.folders, &LibrarySummary::PhotoFolder::offline) ? "offline"
                                                                                        : "";
        auto* item = new QTreeWidgetItem(
            list_, {folders.isEmpty() ? toText(library.library) : folders.join(" + "),
                    QString::number(library.photos()), bytesText(bytes),
                    library.problem.empty() ? state : "unreadable"});
        item->setToolTip(0, plainToolTip(toText(library.library) + '\n' + toText(library.problem)));
        total += bytes;
    }
    note_->setText("A library holds its folders' thumbnails and what was learned from them. "
                   "Together they take " +
                   bytesText(total) + ".");
}

void LibrariesDialog::confirmForgetting(const LibrarySummary& library) {
    auto* question =
        new QMessageBox(QMessageBox::NoIcon, "Forget this library?", {}, QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText("The thumbnails, models, topic names and runs of " +
                      list_->selectedItems().front()->text(0) +
                      " will be deleted. The photos stay as they are.");
    QPushButton* forget = question->addButton("Forget", QMessageBox::DestructiveRole);
    forget->setObjectName("reallyForget");
    connect(forget, &QPushButton::clicked, this, [this, library] {
        work_.start(
            [library](Job&) {
                forgetLibrary(library.library);
                return listLibraries();
            },
            [this, library](std::vector<LibrarySummary> left) {
                for (const LibrarySummary::PhotoFolder& folder : library.folders) {
                    preferences_->removeRecentFolder(folder.path);
                }
                showLibraries(std::move(left));
            });
    });
    question->open();
}

} // namespace semblance::ui
