#include "ui/pages/photos/inspector/info_pane.h"

#include "ui/models/conversions.h"
#include "ui/models/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/marks_bar.h"

namespace semblance::ui {
namespace {

QString joinedFacts(QStringList facts) {
    facts.removeAll({});
    return facts.join(" · ");
}

QString placeText(const Metadata& metadata) {
    const std::optional<Position> at = metadata.position;
    return at ? joinedFacts(
                    {metadata.place.empty() ? QString()
                                            : "Near " + QString::fromStdString(metadata.place),
                     QString("%1, %2").arg(at->latitude, 0, 'f', 4).arg(at->longitude, 0, 'f', 4)})
              : QString();
}

} // namespace

InfoPane::InfoPane(Workspace& workspace)
    : workspace_(&workspace),
      title_(new ElidedLabel("strong")),
      marks_(new MarksBar(workspace)),
      sameDay_(button("Same day", "link")),
      near_(button("Near this", "link")) {
    QBoxLayout* lines = column({title_}, 1, {14, 12, 14, 0});
    for (QLabel*& line : lines_) {
        line = new ElidedLabel("caption");
        lines->addWidget(line);
    }
    lines->addLayout(row({marks_, Stretch{}, sameDay_, near_}, 0));
    setLayout(lines);
    sameDay_->setObjectName("sameDay");
    near_->setObjectName("nearThis");
    const auto browseBy = [this](QPushButton* source, Filter (*filterFor)(const Photo&)) {
        connect(source, &QPushButton::clicked, this, [this, filterFor] {
            if (const Photo* photo = workspace_->session.catalogue()->find(photo_.value_or(0))) {
                workspace_->search.browse(filterFor(*photo));
            }
        });
    };
    browseBy(sameDay_,
             [](const Photo& photo) { return Filter{.taken = Period::dayAround(photo.date())}; });
    browseBy(near_, [](const Photo& photo) {
        constexpr double aWalk = 2;
        return Filter{.near = Surroundings{photo.metadata().position.value_or(Position()), aWalk}};
    });
    connect(&workspace.session, &Session::catalogueChanged, this, &InfoPane::refresh);
}

void InfoPane::setPhoto(std::optional<PhotoId> photo) {
    photo_ = photo;
    marks_->setPhoto(photo.value_or(0));
    refresh();
}

void InfoPane::refresh() {
    const Photo* photo = workspace_->session.catalogue()->find(photo_.value_or(0));
    QStringList texts{"Click a result to see why it matches."};
    if (photo != nullptr) {
        const Metadata& metadata = photo->metadata();
        QStringList keywords(std::ssize(metadata.keywords));
        std::ranges::transform(metadata.keywords, keywords.begin(), QString::fromStdString);
        texts = {
            dateText(*photo),
            joinedFacts({sizeText(*photo), photo->facts.truncated ? "the file is cut short" : ""}),
            joinedFacts(
                {QString::fromStdString(metadata.camera), QString::fromStdString(metadata.lens)}),
            exposureText(metadata.exposure),
            placeText(metadata),
            keywords.join(", "),
            QString::fromStdString(metadata.caption)};
    }
    title_->setText(photo != nullptr ? toText(photo->file.path) : "Your picture");
    for (int i = 0; QLabel * line : lines_) {
        const QString text = texts.value(i++);
        line->setText(text.simplified());
        line->setToolTip(plainToolTip(text).replace("white-space:pre", "white-space:pre-wrap"));
        line->setVisible(!text.isEmpty());
    }
    marks_->setVisible(photo != nullptr);
    sameDay_->setVisible(photo != nullptr);
    near_->setVisible(photo != nullptr && photo->metadata().position);
}

} // namespace semblance::ui
