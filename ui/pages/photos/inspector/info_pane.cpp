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

QString positionText(const std::optional<Position>& at) {
    return at ? QString("%1, %2").arg(at->latitude, 0, 'f', 4).arg(at->longitude, 0, 'f', 4)
              : QString();
}

QString headed(const char* heading, const QString& text) {
    return text.isEmpty() ? text : heading + text;
}

QStringList factLinesOf(const Photo& photo, const Catalogue& catalogue) {
    const Metadata& metadata = photo.metadata();
    const auto text = &QString::fromStdString;
    return {text(metadata.title),
            dateText(photo),
            placeText(metadata.place),
            positionText(metadata.position),
            joinedFacts({motionText(photo, catalogue), sizeText(photo),
                         photo.facts.truncated ? "the file is cut short" : ""}),
            joinedFacts({text(metadata.camera), text(metadata.lens)}),
            exposureText(metadata.exposure),
            headed("People: ", commaList(metadata.people)),
            headed("Label: ", text(metadata.label)),
            commaList(metadata.keywords),
            text(metadata.caption)};
}

/// The day, or as little as is known of it.
Period daysOf(const Photo& photo) {
    const CaptureTime time = photo.time();
    return time.precision == Precision::Time ? Period::dayAround(time.clock) : time.span();
}

} // namespace

InfoPane::InfoPane(Workspace& workspace)
    : workspace_(&workspace),
      title_(new ElidedLabel("strong")),
      edit_(iconButton("edit", "Edit details… (E)")),
      marks_(new MarksBar(workspace)),
      sameDay_(button("Same day", "link")),
      near_(button("Near this", "link")) {
    QBoxLayout* lines = column({row({Wide{title_}, edit_}, 4)}, 1, {14, 8, 14, 0});
    for (QLabel*& line : lines_) {
        line = new ElidedLabel("caption");
        lines->addWidget(line);
    }
    lines->addLayout(row({marks_, Stretch{}, sameDay_, near_}, 0));
    setLayout(lines);
    edit_->setObjectName("editDetails");
    edit_->setIconSize({15, 15});
    connect(edit_, &QToolButton::clicked, this,
            [this] { Q_EMIT editRequested(photo_.value_or(0)); });
    sameDay_->setObjectName("sameDay");
    near_->setObjectName("nearThis");
    const auto browseBy = [this](QPushButton* source, Filter (*filterFor)(const Photo&)) {
        connect(source, &QPushButton::clicked, this, [this, filterFor] {
            if (const Photo* photo = workspace_->session.catalogue()->find(photo_.value_or(0))) {
                workspace_->search.browse(filterFor(*photo));
            }
        });
    };
    browseBy(sameDay_, [](const Photo& photo) { return Filter{.taken = daysOf(photo)}; });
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
    const QStringList texts = photo != nullptr
                                  ? factLinesOf(*photo, *workspace_->session.catalogue())
                                  : QStringList{"Click a result to see why it matches."};
    title_->setText(photo != nullptr ? toText(photo->file.path) : "Your picture");
    for (int i = 0; QLabel * line : lines_) {
        const QString text = texts.value(i++);
        line->setText(text.simplified());
        line->setToolTip(plainToolTip(text).replace("white-space:pre", "white-space:pre-wrap"));
        line->setVisible(!text.isEmpty());
    }
    marks_->setVisible(photo != nullptr);
    edit_->setVisible(photo != nullptr);
    sameDay_->setVisible(photo != nullptr);
    if (photo != nullptr) {
        constexpr std::array byPrecision{"Same day", "Same day", "Same month", "Same year"};
        sameDay_->setText(byPrecision.at(static_cast<std::size_t>(photo->time().precision)));
    }
    near_->setVisible(photo != nullptr && photo->metadata().position);
}

} // namespace semblance::ui
