#include "ui/shell/recognition_dialog.h"

#include "core/analysers/table.h"
#include "core/networks/networks.h"
#include "core/settings/presets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace semblance::ui {

RecognitionDialog::RecognitionDialog(Session& session, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("Recognition");
    setFixedWidth(520);

    auto* choices = new QButtonGroup(this);
    const auto choice = [&](Recognition recognition, const char* name, const QString& title,
                            const QString& detail) {
        auto* radio = new QRadioButton(title);
        radio->setObjectName(name);
        choices->addButton(radio, static_cast<int>(recognition));
        return column({radio, column({paragraph(detail)}, 0, {24, 0, 0, 0})}, 4);
    };
    QLabel* download = paragraph(" ");
    QPushButton* local = button("I have the weights in a folder…", "link");
    QPushButton* cancel = button("Cancel");
    QPushButton* apply = button("Apply", "primary");
    apply->setObjectName("applyRecognition");
    apply->setDefault(true);
    setLayout(column(
        {choice(Recognition::ObjectsAndText, "recogniseText", "Objects and descriptions",
                "Finds photos by a description such as “boats at sunset”, and is the best at "
                "finding more "
                "of a kind."),
         choice(Recognition::Objects, "recogniseObjects", "Objects",
                "Knows what things are, at a tenth of the download and a third of the time. No "
                "search by description."),
         choice(Recognition::None, "recogniseNothing", "Texture and colour only",
                "Quick, and finds the same scene and a like look. A dog may match a brown sofa."),
         paragraph("It all runs on this computer, and you can go on searching meanwhile."),
         download, row({local, Stretch{}, cancel, apply})},
        14, {18, 16, 18, 16}));

    const Recognition now = session.recognition();
    choices->button(static_cast<int>(now == Recognition::None ? Recognition::ObjectsAndText : now))
        ->setChecked(true);
    const auto chosen = [choices] { return static_cast<Recognition>(choices->checkedId()); };
    const auto showDownload = [=, this] {
        looking_.start(
            [recognition = chosen()](Job&) {
                std::int64_t bytes = 0;
                for (const Network* network : networksOf(withRecognition({}, recognition))) {
                    bytes += network->bytesToDownload();
                }
                return bytes;
            },
            [=](std::int64_t bytes) {
                download->setText(bytes > 0
                                      ? QString("%1 will be downloaded once from huggingface.co.")
                                            .arg(bytesText(bytes))
                                      : "Nothing has to be downloaded.");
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
        askForFolder(*this, "The folder that holds the networks' files", choose);
    });
}

} // namespace semblance::ui
