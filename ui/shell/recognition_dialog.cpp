#include "ui/shell/recognition_dialog.h"

#include "core/nn/weights.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace semblance::ui {

RecognitionDialog::RecognitionDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(&session) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("What Semblance sees");
    setFixedWidth(500);
    auto* texture = new QRadioButton("Texture and colour: quick, and nothing to download");
    auto* objects = new QRadioButton("Recognise objects: one download, slower indexing");
    objects->setObjectName("recogniseObjects");
    QLabel* download =
        paragraph(QString("Its weights, %1, are downloaded once from huggingface.co.")
                      .arg(bytesText(dinov2Weights.size)));
    QPushButton* local = button("I have the weights in a folder…", "link");
    QPushButton* cancel = button("Cancel");
    QPushButton* apply = button("Learn again", "primary");
    apply->setObjectName("applyRecognition");
    apply->setDefault(true);
    const QMargins indent(24, 0, 0, 0);
    setLayout(column(
        {texture,
         column({paragraph("Finds the same scene and a like look. A dog may match a brown sofa.")},
                0, indent),
         8, objects,
         column({paragraph("The DINOv2 network knows what things are, and finds the same kind far "
                           "better. It runs on this computer; no photo leaves it."),
                 download, row({local, Stretch{}})},
                4, indent),
         8, paragraph("You can go on searching while the photos are learned again."),
         row({Stretch{}, cancel, apply})},
        6, {18, 16, 18, 16}));

    const bool before = session.snapshot()->settings.descriptor.usesNetwork();
    (before ? objects : texture)->setChecked(true);
    looking_.start([](Job&) { return dinov2Weights.isKept(); },
                   [=](bool kept) {
                       download->setVisible(!kept);
                       local->setVisible(!kept);
                   });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, [this, objects] {
        choose(objects->isChecked() ? DescriptorKind::Dinov2 : DescriptorKind::Scattering,
               std::nullopt);
    });
    connect(local, &QPushButton::clicked, this, [this] {
        askForFolder(*this, "The folder with facebook/dinov2-small's model.safetensors",
                     [this](const std::filesystem::path& folder) {
                         choose(DescriptorKind::Dinov2, folder);
                     });
    });
}

void RecognitionDialog::choose(DescriptorKind kind,
                               const std::optional<std::filesystem::path>& weights) {
    Settings settings = session_->snapshot()->settings;
    settings.descriptor.kind = kind;
    session_->retrain(settings,
                      [needed = settings.descriptor.usesNetwork(), weights](Collection&, Job& job) {
                          if (needed) {
                              dinov2Weights.obtain(weights, job);
                          }
                      });
    accept();
}

} // namespace semblance::ui
