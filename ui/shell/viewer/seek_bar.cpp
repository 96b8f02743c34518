#include "ui/shell/viewer/seek_bar.h"

#include "ui/widgets/grid/photo_list_model.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QToolTip>

namespace semblance::ui {
namespace {

constexpr int stepsPerSecond = 100;
/// Room for the handle and its focus ring at either end.
constexpr double grooveInset = 11;

} // namespace

SeekBar::SeekBar() : QSlider(Qt::Horizontal) {
    setObjectName("seekBar");
    setAccessibleName(tr("Place in the video"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(28);
    setSingleStep(stepsPerSecond);
    setPageStep(10 * stepsPerSecond);
    connect(this, &QSlider::actionTriggered, this,
            [this] { Q_EMIT sought(1.0 * sliderPosition() / stepsPerSecond); });
}

void SeekBar::setPlace(double second, double duration) {
    setMaximum(std::max(1, qRound(duration * stepsPerSecond)));
    setValue(qRound(second * stepsPerSecond));
}

void SeekBar::setMarks(std::vector<float> seconds) {
    marks_ = std::move(seconds);
    update();
}

double SeekBar::xOf(double second) const {
    return grooveInset +
           (width() - 2 * grooveInset) * std::min(1.0, second * stepsPerSecond / maximum());
}

double SeekBar::secondAt(double x) const {
    return std::clamp((x - grooveInset) / (width() - 2 * grooveInset), 0.0, 1.0) * maximum() /
           stepsPerSecond;
}

std::optional<float> SeekBar::markAt(double x) const {
    constexpr double reach = 6;
    const auto distance = [&](float mark) { return std::abs(xOf(mark) - x); };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    return nearest != marks_.end() && distance(*nearest) <= reach ? std::optional(*nearest)
                                                                  : std::nullopt;
}

bool SeekBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = dynamic_cast<QHelpEvent&>(*event);
        const std::optional<float> mark = markAt(help.x());
        QToolTip::showText(help.globalPos(),
                           mark ? tr("It matches at %1").arg(timeText(*mark))
                                : timeText(secondAt(help.x())),
                           this);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // While it has the focus, these move along the video, and not to another photo.
        constexpr std::array own{Qt::Key_Left,     Qt::Key_Right, Qt::Key_PageUp,
                                 Qt::Key_PageDown, Qt::Key_Home,  Qt::Key_End};
        event->setAccepted(std::ranges::count(own, dynamic_cast<QKeyEvent&>(*event).key()) > 0);
        return true;
    }
    return QSlider::event(event);
}

void SeekBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() / 2.0;
    const QPointF handle(xOf(1.0 * value() / stepsPerSecond), y);
    const auto stroke = [&](QPointF from, QPointF to, const QColor& colour) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
    };
    stroke({grooveInset, y}, {width() - grooveInset, y}, withAlpha(colours().muted, 0.35));
    stroke({grooveInset, y}, handle, colours().accent);
    for (const float mark : marks_) {
        stroke({xOf(mark), y - 9}, {xOf(mark), y + 9}, colours().contrast);
    }
    painter.setPen(QPen(hasFocus() ? colours().text : colours().panel, 2));
    painter.setBrush(colours().accent);
    painter.drawEllipse(handle, 7, 7);
}

void SeekBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const double x = event->position().x();
        const std::optional<float> mark = markAt(x);
        setSliderDown(true);
        Q_EMIT sought(mark ? *mark : secondAt(x));
    }
}

void SeekBar::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        Q_EMIT sought(secondAt(event->position().x()));
    }
}

void SeekBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

} // namespace semblance::ui
