#include "ui/widgets/export/export_dialog.h"

#include "core/base/error.h"
#include "core/media/jpeg_copy.h"
#include "core/query/duplicates/originals.h"
#include "core/query/export_folder.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/export/export_request.h"
#include "ui/widgets/file_dialogs.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStandardPaths>

namespace semblance::ui {
namespace {

/// Such as a copy that came in a message. It has under 150 pixels an inch on a print of 10 × 15 cm.
bool isTinyPhoto(const PhotoList::Tile& tile) {
    constexpr int leastForAPrint = 885;
    const Size size = tile.photo->facts.size;
    return tile.motion != PhotoList::Motion::Video && size.longestSide() < leastForAPrint;
}

/// What to make of some photos, and where to put it. It remembers all but the position's tick.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(Workspace& workspace, SharedPhotoList photos, std::string album, QWidget& parent);

    void accept() override;

private:
    enum Kind : std::uint8_t { Jpegs, Originals, List };
    /// What the choice of sizes holds beside numbers of pixels.
    static constexpr int fullSize = 0;
    static constexpr int typedSize = -1;

    [[nodiscard]] QLayout* makeKinds();
    [[nodiscard]] QWidget* makeJpegChoices();
    [[nodiscard]] QWidget* makeOriginalChoices();
    [[nodiscard]] QWidget* makeListChoices();
    [[nodiscard]] QLayout* makeFolderRow();
    [[nodiscard]] int videoCount() const;
    /// For the folder, and for a list's file.
    [[nodiscard]] std::string suggestedName() const;
    [[nodiscard]] const char* numberedKey() const;
    void setFolder(const std::filesystem::path& folder);
    [[nodiscard]] std::filesystem::path folder() const;
    [[nodiscard]] ExportRequest request() const;
    void recall();
    void suggestFolderIn(const std::filesystem::path& parent);
    void remember() const;
    void refresh();

    Workspace* workspace_;
    SharedPhotoList photos_;
    std::string album_;
    /// A part of an album is not sent to the album's folder, whose numbers it would upset.
    bool isWhole_;
    /// The field's text cannot hold every path.
    std::filesystem::path chosenFolder_;
    Task suggesting_;
    Task makingFolder_;
    QButtonGroup kinds_;
    QStackedWidget* choices_ = new QStackedWidget;
    QComboBox* size_ = new QComboBox;
    QSpinBox* side_ = new QSpinBox;
    QCheckBox* originals_ =
        new QCheckBox(tr("If a photo is a small copy, use its larger original"));
    QCheckBox* position_ = new QCheckBox(tr("Include where each photo was taken"));
    QCheckBox* sidecars_ = new QCheckBox(tr("Add stars, keywords and names for other programs"));
    QComboBox* format_ = new QComboBox;
    QCheckBox* numbered_ = new QCheckBox(tr("Number the files to keep their order"));
    QLineEdit* folder_ = new QLineEdit;
    QLabel* problem_ = paragraph({}, "warning");
    QPushButton* export_ = button(tr("Export"), "primary");
};

ExportDialog::ExportDialog(Workspace& workspace, SharedPhotoList photos, std::string album,
                           QWidget& parent)
    : QDialog(&parent),
      workspace_(&workspace),
      photos_(std::move(photos)),
      album_(std::move(album)),
      isWhole_(isWholeAlbum(*photos_, album_, workspace.picks.current())) {
    setObjectName("export");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    for (QWidget* page : {makeJpegChoices(), makeOriginalChoices(), makeListChoices()}) {
        choices_->addWidget(page);
    }
    numbered_->setObjectName("exportNumbered");
    export_->setObjectName("startExport");
    problem_->hide();
    QPushButton* cancel = button(tr("Cancel"));
    cancel->setAutoDefault(false);
    const QString heading =
        album_.empty() ? tr("Export %1").arg(photos_->countText())
                       : tr("Export %1 from “%2”").arg(photos_->countText(), toText(album_));
    setLayout(column({paragraph(heading, "heading"), makeKinds(),
                      Wide{framed(column({choices_}, 0, {14, 12, 14, 12}), "card")}, numbered_,
                      makeFolderRow(), problem_, row({Stretch{}, cancel, export_})},
                     12, {22, 18, 22, 18}));
    export_->setDefault(true);
    recall();
    refresh();
    resize(QSize(540, 0).expandedTo(sizeHint()));
    kinds_.checkedButton()->setFocus();

    connect(&kinds_, &QButtonGroup::idToggled, this, &ExportDialog::refresh);
    connect(size_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(folder_, &QLineEdit::textChanged, this, [this] {
        problem_->hide();
        refresh();
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::accept);
    connect(&makingFolder_, &Task::busyChanged, this, &ExportDialog::refresh);
    connect(this, &QDialog::rejected, &makingFolder_, &Task::stop);
    connect(&workspace, &QObject::destroyed, this, &QDialog::reject);
}

QLayout* ExportDialog::makeKinds() {
    QBoxLayout* kinds = column({}, 6);
    for (const auto& [kind, name, text] :
         {std::tuple(Jpegs, "exportJpegs", tr("JPEGs, to send or to print")),
          {Originals, "exportOriginals", tr("The original files")},
          {List, "exportList", tr("Only a list of their names")}}) {
        auto* choice = new QRadioButton(text);
        choice->setObjectName(name);
        kinds_.addButton(choice, kind);
        kinds->addWidget(choice);
    }
    return kinds;
}

QWidget* ExportDialog::makeJpegChoices() {
    size_->setObjectName("exportSize");
    size_->setAccessibleName(tr("Size"));
    for (const auto& [side, text] : {std::pair(1280, tr("Small, for messages (%L1 pixels)")),
                                     {2048, tr("Medium, for e-mail and screens (%L1 pixels)")},
                                     {4096, tr("Large, for prints and books (%L1 pixels)")}}) {
        size_->addItem(text.arg(side), side);
    }
    size_->addItem(tr("Full size"), fullSize);
    size_->addItem(tr("Another size"), typedSize);
    side_->setObjectName("exportSide");
    side_->setAccessibleName(tr("Pixels on the longest side"));
    side_->setRange(16, longestJpegSide);
    position_->setObjectName("exportPosition");
    originals_->setObjectName("exportFromOriginals");
    QStringList notes{
        tr("The size is that of the longest side, in pixels, and no photo is enlarged. "
           "Each keeps its date and its caption.")};
    if (videoCount() > 0) {
        notes << tr("%Ln video(s) will be left out. To send videos, export the original files.",
                    nullptr, videoCount());
    }
    if (const auto tiny = static_cast<int>(std::ranges::count_if(photos_->tiles, isTinyPhoto));
        tiny > 0) {
        notes << tr("%Ln photo(s) (is|are) too small for a sharp print, unless a larger original "
                    "is used.",
                    nullptr, tiny);
    }
    QWidget* choices =
        framed(column({row({label(tr("Size")), Wide{size_}, side_}), paragraph(notes.join(' ')),
                       originals_, position_, Stretch{}}));
    originals_->setVisible(std::ranges::any_of(
        photos_->tiles, [](const PhotoList::Tile& tile) { return mayBeSmallCopy(*tile.photo); }));
    return choices;
}

QWidget* ExportDialog::makeOriginalChoices() {
    sidecars_->setObjectName("exportSidecars");
    return framed(column(
        {paragraph(tr("These are exact copies, with any RAW file and the video of a Live Photo. A "
                      "photo or a video that says where it was taken will still say so.")),
         sidecars_,
         paragraph(tr("They go in a small XMP file beside each copy, which digiKam and darktable "
                      "can read.")),
         Stretch{}}));
}

QWidget* ExportDialog::makeListChoices() {
    format_->setObjectName("exportFormat");
    format_->setAccessibleName(tr("Kind of list"));
    format_->addItem(tr("CSV, for a spreadsheet"), "csv");
    format_->addItem(tr("JSON, for another program"), "json");
    return framed(column(
        {row({label(tr("Kind of list")), Wide{format_}}),
         paragraph(tr("One file names the photos in their order. None is copied.")), Stretch{}}));
}

QLayout* ExportDialog::makeFolderRow() {
    folder_->setObjectName("exportFolder");
    folder_->setAccessibleName(tr("Folder"));
    QPushButton* choose = button(tr("Choose…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [this] {
        askForFolder(*this, tr("Export to a folder"),
                     std::bind_front(&ExportDialog::setFolder, this));
    });
    return row({label(tr("Folder")), Wide{folder_}, choose});
}

int ExportDialog::videoCount() const {
    return static_cast<int>(
        std::ranges::count(photos_->tiles, PhotoList::Motion::Video, &PhotoList::Tile::motion));
}

std::string ExportDialog::suggestedName() const {
    std::string name = isWhole_ ? album_ : std::string();
    std::ranges::replace(name, '/', '-');
    // A name that begins with a dot would hide the folder, or lead out of its parent.
    name.erase(0, name.find_first_not_of('.'));
    return name.empty() ? tr("Exported photos").toStdString() : name;
}

const char* ExportDialog::numberedKey() const {
    return isWhole_ ? "export/number_albums" : "export/number_lists";
}

void ExportDialog::setFolder(const std::filesystem::path& folder) {
    chosenFolder_ = folder;
    folder_->setText(toText(folder));
}

std::filesystem::path ExportDialog::folder() const {
    if (folder_->text() == toText(chosenFolder_)) {
        return chosenFolder_;
    }
    QString typed = folder_->text().trimmed();
    if (typed == "~" || typed.startsWith("~/")) {
        typed.replace(0, 1, ".");
    }
    return QDir::cleanPath(QDir::home().filePath(typed)).toStdString();
}

ExportRequest ExportDialog::request() const {
    ExportRequest request{.photos = photos_,
                          .album = album_,
                          .folder = folder(),
                          .options = {.numbered = numbered_->isChecked(),
                                      .sidecars = sidecars_->isChecked(),
                                      .jpegs = kinds_.checkedId() == Jpegs,
                                      .withPosition = position_->isChecked(),
                                      .prefersOriginals = originals_->isChecked()},
                          .listName = suggestedName()};
    if (const int size = size_->currentData().toInt(); size != fullSize) {
        request.options.longestSide = size == typedSize ? side_->value() : size;
    }
    if (kinds_.checkedId() == List) {
        request.list = format_->currentData() == "json" ? ListFormat::Json : ListFormat::Csv;
    }
    return request;
}

void ExportDialog::recall() {
    const Preferences& stored = *workspace_->preferences;
    kinds_.button(std::clamp<int>(stored.value("export/kind").toInt(), Jpegs, List))
        ->setChecked(true);
    size_->setCurrentIndex(std::max(0, size_->findData(stored.value("export/size", 4096).toInt())));
    side_->setValue(stored.value("export/side", 3000).toInt());
    originals_->setChecked(stored.value("export/prefers_originals", true).toBool());
    sidecars_->setChecked(stored.value("export/sidecars").toBool());
    format_->setCurrentIndex(
        std::max(0, format_->findData(stored.value("export/list").toString())));
    numbered_->setChecked(stored.value(numberedKey(), isWhole_).toBool());
    const std::filesystem::path last = toPath(QUrl(stored.value("export/folder").toString()));
    if (last.empty()) {
        suggestFolderIn(
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdString());
    } else if (stored.value("export/makes_subfolder").toBool()) {
        suggestFolderIn(last);
    } else {
        setFolder(last);
    }
}

// An earlier export is not mixed with this one, whose order or positions may differ.
void ExportDialog::suggestFolderIn(const std::filesystem::path& parent) {
    setFolder(parent / suggestedName());
    suggesting_.start([wanted = chosenFolder_](Job&) { return unusedFolderLike(wanted); },
                      [this, wanted = chosenFolder_](const std::filesystem::path& unused) {
                          if (folder() == wanted && !makingFolder_.busy()) {
                              setFolder(unused);
                          }
                      });
}

void ExportDialog::remember() const {
    Preferences& stored = *workspace_->preferences;
    stored.set("export/kind", kinds_.checkedId());
    stored.set("export/size", size_->currentData());
    stored.set("export/side", side_->value());
    stored.set("export/prefers_originals", originals_->isChecked());
    stored.set("export/sidecars", sidecars_->isChecked());
    stored.set("export/list", format_->currentData());
    stored.set(numberedKey(), numbered_->isChecked());
    // The next album gets a folder of its own beside this one's.
    const bool isSuggested = folder().filename() == suggestedName() ||
                             folder().filename().native().starts_with(suggestedName() + " (");
    stored.set("export/makes_subfolder", isSuggested);
    stored.set("export/folder",
               QString(toUrl(isSuggested ? folder().parent_path() : folder()).toEncoded()));
}

void ExportDialog::refresh() {
    const int kind = kinds_.checkedId();
    choices_->setCurrentIndex(kind);
    side_->setVisible(size_->currentData() == typedSize);
    numbered_->setEnabled(kind != List);
    export_->setEnabled(!folder_->text().trimmed().isEmpty() && !makingFolder_.busy() &&
                        (kind != Jpegs || videoCount() < photos_->size()));
}

// It stays open until the folder has proved sound, so that a wrong one costs no other choice.
void ExportDialog::accept() {
    makingFolder_.start(
        [folder = folder(), catalogue = workspace_->session.catalogue()](Job&) {
            try {
                makeExportFolder(folder, *catalogue);
                return QString();
            } catch (const UsageError&) {
                return tr("That folder is among your photos, where Semblance never writes. Choose "
                          "another one.");
            } catch (const std::runtime_error&) {
                return tr("That folder cannot be made. Choose another one.");
            }
        },
        [this, request = request()](const QString& problem) {
            problem_->setText(problem);
            problem_->setVisible(!problem.isEmpty());
            if (problem.isEmpty()) {
                remember();
                startExport(*workspace_, request);
                QDialog::accept();
            } else {
                resize(size().expandedTo({0, heightForWidth(width())}));
            }
        });
}

} // namespace

void askToExport(Workspace& workspace, const SharedPhotoList& photos, const std::string& album,
                 QWidget& parent) {
    if (photos->tiles.empty()) {
        Q_EMIT workspace.message(QObject::tr("There are no photos here to export."));
    } else if (workspace.isFreeToExport()) {
        (new ExportDialog(workspace, photos, album, parent))->open();
    }
}

} // namespace semblance::ui
