#include "ui/pages/photos/inspector/info_pane.h"

#include "ui/models/dates.h"
#include "ui/models/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/marks_bar.h"
#include "ui/widgets/theme.h"

#include <QLocale>

namespace semblance::ui {
namespace {

/// Adds a line of text beside its icon.
QLabel* addFact(QBoxLayout& lines, const char* iconName, const char* name) {
    QLabel* text = paragraph({}, "");
    text->setObjectName(name);
    text->setMinimumWidth(1);
    auto* mark = withLook(new QToolButton, "tight");
    mark->setIcon(icon(iconName));
    mark->setFocusPolicy(Qt::NoFocus);
    mark->setAttribute(Qt::WA_TransparentForMouseEvents);
    QBoxLayout* line = row({mark, Wide{text}}, 6);
    line->setAlignment(mark, Qt::AlignTop);
    lines.addWidget(framed(line));
    return text;
}

void showFact(QLabel& line, const QString& text) {
    line.setText(text);
    line.parentWidget()->setVisible(!text.isEmpty());
}

QString peopleText(const Metadata& metadata) {
    QStringList names(std::ssize(metadata.people));
    std::ranges::transform(metadata.people, names.begin(), &QString::fromStdString);
    return QLocale().createSeparatedList(names);
}

/// A caption may be pages long, and the details dialog has all of it.
QString wordsAbout(const Metadata& metadata) {
    constexpr int longestCaption = 400;
    QString caption = QString::fromStdString(metadata.caption).simplified();
    if (caption.size() > longestCaption) {
        caption = caption.left(longestCaption) + "…";
    }
    QStringList lines{QString::fromStdString(metadata.title), caption,
                      commaList(metadata.keywords)};
    lines.removeAll({});
    return lines.join('\n');
}

QString headingFor(const Photo& photo) {
    const QString day = dayText(photo.time());
    return photo.taken() ? day : InfoPane::tr("Saved on %1").arg(day);
}

/// The day, or as little as is known of it.
Period daysOf(const Photo& photo) {
    const CaptureTime time = photo.time();
    return time.precision == Precision::Time ? Period::dayAround(time.clock) : time.span();
}

} // namespace

InfoPane::InfoPane(Workspace& workspace)
    : workspace_(&workspace),
      date_(paragraph({}, "heading")),
      edit_(iconButton("edit", tr("Edit details… (E)"))),
      marks_(new MarksBar(workspace)),
      sameDay_(button({}, "link")),
      near_(button(tr("Near this"), "link")) {
    QBoxLayout* lines = column({row({Wide{date_}, edit_}, 4)}, 5);
    place_ = addFact(*lines, "place", "inspectedPlace");
    people_ = addFact(*lines, "person", "inspectedPeople");
    words_ = addFact(*lines, "quotes", "inspectedWords");
    lines->addLayout(row({marks_, Stretch{}}, 0));
    lines->addLayout(row({sameDay_, near_, Stretch{}}, 0));
    setLayout(lines);
    date_->setObjectName("inspectedDate");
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
    const Metadata none;
    const Metadata& metadata = photo != nullptr ? photo->metadata() : none;
    date_->setText(photo != nullptr ? headingFor(*photo) : tr("Your picture"));
    showFact(*place_, placeText(metadata.place));
    showFact(*people_, peopleText(metadata));
    showFact(*words_, wordsAbout(metadata));
    marks_->setVisible(photo != nullptr);
    edit_->setVisible(photo != nullptr);
    sameDay_->setVisible(photo != nullptr);
    if (photo != nullptr) {
        const std::array byPrecision{tr("Same day"), tr("Same day"), tr("Same month"),
                                     tr("Same year")};
        sameDay_->setText(byPrecision.at(static_cast<std::size_t>(photo->time().precision)));
    }
    near_->setVisible(photo != nullptr && photo->metadata().position);
}

} // namespace semblance::ui
