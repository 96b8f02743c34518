#include "ui/shell/recognition_dialog.h"

#include "ui/shell/recognition_offer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace semblance::ui {

RecognitionDialog::RecognitionDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Recognition"));
    setMinimumWidth(520);

    auto* choices = new QButtonGroup(this);
    const auto choice = [&](Recognition recognition, const char* name, const QString& title,
                            const QString& detail) {
        auto* radio = new QRadioButton(title);
        radio->setObjectName(name);
        choices->addButton(radio, static_cast<int>(recognition));
        return column({radio, column({paragraph(detail)}, 0, {24, 0, 0, 0})}, 4);
    };
    QLabel* download = paragraph(" ");
    download->setObjectName("recognitionDownload");
    QPushButton* local = button(tr("I already have the files in a folder…"), "link");
    QPushButton* cancel = button(tr("Cancel"));
    QPushButton* apply = button(tr("Apply"), "primary");
    apply->setObjectName("applyRecognition");
    apply->setDefault(true);
    setLayout(column(
        {choice(Recognition::ObjectsAndText, "recogniseText", tr("Objects and descriptions"),
                tr("You can search by description, such as “boats at sunset”. This is also the "
                   "best choice for finding more photos of the same kind.")),
         choice(Recognition::Objects, "recogniseObjects", tr("Objects only"),
                tr("Semblance knows what things are, but you cannot search by description. It "
                   "takes a tenth of the download and a third of the time.")),
         choice(Recognition::None, "recogniseNothing", tr("Texture and colour only"),
                tr("This is quick, and finds the same scene or a similar look. A dog may match a "
                   "brown sofa.")),
         paragraph(tr("It all runs on this computer, and you can keep searching meanwhile.")),
         download, Stretch{}, row({local, Stretch{}, cancel, apply})},
        14, {18, 16, 18, 16}));

    const Recognition now = session.recognition();
    choices->button(static_cast<int>(now == Recognition::None ? Recognition::ObjectsAndText : now))
        ->setChecked(true);
    const auto chosen = [choices] { return static_cast<Recognition>(choices->checkedId()); };
    const auto showDownload = [=, this] {
        looking_.start([recognition = chosen()](Job&) { return bytesToDownloadFor(recognition); },
                       [=](std::int64_t bytes) {
                           download->setText(
                               bytes > 0 ? tr("%1 will be downloaded once from huggingface.co.")
                                               .arg(bytesText(bytes))
                                         : tr("Nothing has to be downloaded."));
                           local->setEnabled(bytes > 0);
                       });
    };
    connect(choices, &QButtonGroup::idToggled, this, showDownload);
    showDownload();

    const auto choose = [=, this, &session](const std::optional<std::filesystem::path>& weights) {
        session.setRecognition(chosen(), weights);
        accept();
    };
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, [=] { choose(std::nullopt); });
    connect(local, &QPushButton::clicked, this, [=, this] {
        askForFolder(*this, tr("Choose the folder that holds the downloaded files"), choose);
    });
}

} // namespace semblance::ui
