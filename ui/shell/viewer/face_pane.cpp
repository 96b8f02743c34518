#include "ui/shell/viewer/face_pane.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainterPath>

namespace semblance::ui {
namespace {

constexpr double outlineRadius = 6;
constexpr double smallestMark = 8;
constexpr double tagGap = 5;

void drawPill(QPainter& painter, const QRectF& pill, const QString& text, const QColor& fill,
              const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(ink);
    painter.drawText(pill, Qt::AlignCenter, text);
}

/// The dark edge shows it on a bright photo.
void drawOutline(QPainter& painter, const QRectF& rect, double opacity) {
    drawRing(painter, rect.adjusted(1, 1, -1, -1), withAlpha(Qt::black, 0.3 * opacity), 4,
             outlineRadius - 1);
    drawRing(painter, rect, withAlpha(Qt::white, opacity), 2, outlineRadius);
}

} // namespace

FacePane::FacePane(Workspace& workspace) : actions_(workspace) {
    setMouseTracking(true);
    clickDelay_.setSingleShot(true);
    clickDelay_.callOnTimeout(this, [this] { Q_EMIT faceClicked(clicked_); });
}

void FacePane::setPhoto(PhotoId photo) {
    if (std::exchange(photo_, photo) != photo) {
        endMarking(false);
        clickDelay_.stop();
        pointOut(std::nullopt);
    }
}

void FacePane::setOutlinesAll(bool all) {
    outlinesAll_ = all;
    update();
}

void FacePane::pointOut(const std::optional<FacePlace>& face) {
    if (std::exchange(pointed_, face) != face) {
        face ? setCursor(Qt::PointingHandCursor) : resetCursor();
        update();
    }
}

std::vector<const SeenFace*> FacePane::faces() const {
    std::vector<const SeenFace*> found;
    if (const std::shared_ptr<const People> people = actions_.current(); people->areSought()) {
        std::ranges::transform(people->facesIn(photo_), std::back_inserter(found),
                               [](const SeenFace& face) { return &face; });
    }
    std::ranges::stable_sort(found, {},
                             [this](const SeenFace* face) { return rectOf(face->box).x(); });
    return found;
}

const SeenFace* FacePane::faceAt(QPointF point) const {
    const SeenFace* smallest = nullptr;
    for (const SeenFace* face : faces()) {
        if (face->isMislaid) {
            continue;
        }
        if (!tagOf(*face).isEmpty() && tagRect(*face).adjusted(0, -tagGap, 0, 0).contains(point)) {
            return face;
        }
        if (rectOf(face->box).contains(point) &&
            (smallest == nullptr || face->box.width < smallest->box.width)) {
            smallest = face;
        }
    }
    return smallest;
}

QRectF FacePane::rectOf(Region box) const {
    const Region shown = turnedRegion(box, quarterTurns());
    const QRectF whole = place();
    return {whole.x() + shown.x * whole.width(), whole.y() + shown.y * whole.height(),
            shown.width * whole.width(), shown.height * whole.height()};
}

Region FacePane::boxOf(const QRectF& rect) const {
    const QRectF whole = place();
    const QRectF part = rect.normalized() & whole;
    if (part.isEmpty()) {
        return {0, 0, 0, 0};
    }
    return turnedRegion({static_cast<float>((part.x() - whole.x()) / whole.width()),
                         static_cast<float>((part.y() - whole.y()) / whole.height()),
                         static_cast<float>(part.width() / whole.width()),
                         static_cast<float>(part.height() / whole.height())},
                        -quarterTurns());
}

QString FacePane::tagOf(const SeenFace& face) const {
    constexpr int widest = 220;
    const Person* person = actions_.current()->find(face.person);
    const bool isPointed = pointed_ == whereIs(face);
    if (person == nullptr || person->name.empty()) {
        return isPointed ? tr("Who is this?") : QString();
    }
    return isPointed || outlinesAll_
               ? fontMetrics().elidedText(nameOf(*person), Qt::ElideRight, widest)
               : QString();
}

QRectF FacePane::tagRect(const SeenFace& face) const {
    const QRectF box = rectOf(face.box);
    QRectF tag(0, 0, fontMetrics().horizontalAdvance(tagOf(face)) + 20, fontMetrics().height() + 8);
    tag.moveCenter(box.center());
    tag.moveTop(box.bottom() + tagGap);
    // It stays in view for as long as any of its face does.
    if (box.intersects(rect())) {
        tag.moveTo(std::max(2.0, std::min(tag.x(), width() - tag.width() - 2)),
                   std::min(tag.y(), height() - tag.height() - 2));
    }
    return tag;
}

void FacePane::paintFace(QPainter& painter, const SeenFace& face) const {
    // Its box would frame something else. The menus still offer it.
    if (face.isMislaid) {
        return;
    }
    const bool isPointed = pointed_ == whereIs(face);
    drawOutline(painter, rectOf(face.box), isPointed ? 1 : 0.7);
    if (const QString tag = tagOf(face); !tag.isEmpty()) {
        drawPill(painter, tagRect(face), tag, isPointed ? QColor(Qt::white) : QColor(0, 0, 0, 170),
                 isPointed ? Qt::black : Qt::white);
    }
}

void FacePane::paintMark(QPainter& painter, Region box) const {
    QPainterPath around;
    around.addRect(rect());
    around.addRoundedRect(rectOf(box), outlineRadius, outlineRadius);
    painter.fillPath(around, QColor(0, 0, 0, 90));
    drawOutline(painter, rectOf(box), 1);
    const QString help = tr("Drag a box around the face. Or move this one with the arrows, size it "
                            "with + and −, and press Enter.");
    constexpr int wrapped = int{Qt::AlignHCenter} | Qt::TextWordWrap;
    const QRectF words =
        painter.boundingRect(QRectF(rect()).adjusted(30, 22, -30, 0), wrapped, help);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 200));
    painter.drawRoundedRect(words.adjusted(-14, -7, 14, 7), 14, 14);
    painter.setPen(Qt::white);
    painter.drawText(words.adjusted(-1, 0, 1, 0), wrapped, help);
}

void FacePane::paintEvent(QPaintEvent* event) {
    ZoomView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const SeenFace* last = nullptr;
    for (const SeenFace* face : faces()) {
        if (pointed_ == whereIs(*face)) {
            last = face;
        } else if (outlinesAll_ || mark_) {
            paintFace(painter, *face);
        }
    }
    if (last != nullptr) {
        paintFace(painter, *last);
    }
    if (mark_) {
        paintMark(painter, *mark_);
    }
}

void FacePane::beginMarking() {
    const QRectF seen = place() & QRectF(rect());
    const double side = std::min(seen.width(), seen.height()) / 5;
    pointOut(std::nullopt);
    mark_ = boxOf({seen.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    setCursor(Qt::CrossCursor);
    // Or a click on it would give the focus to the viewer.
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
    update();
}

void FacePane::endMarking(bool keeps) {
    const std::optional<Region> box = std::exchange(mark_, std::nullopt);
    if (!box) {
        return;
    }
    pressed_.reset();
    setFocusPolicy(Qt::NoFocus);
    resetCursor();
    update();
    if (hasFocus()) {
        QWidget* owner = parentWidget();
        while (owner->focusPolicy() == Qt::NoFocus && !owner->isWindow()) {
            owner = owner->parentWidget();
        }
        owner->setFocus();
    }
    if (keeps) {
        Q_EMIT marked({photo_, *box});
    }
}

bool FacePane::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && mark_) {
        // The viewer's own keys rest meanwhile.
        event->setAccepted(
            !dynamic_cast<QKeyEvent&>(*event).modifiers().testFlag(Qt::ControlModifier));
        return true;
    }
    if (event->type() == QEvent::Hide) {
        endMarking(false);
        clickDelay_.stop();
        pointOut(std::nullopt);
    } else if (event->type() == QEvent::FocusOut && isActiveWindow()) {
        endMarking(false);
    } else if (event->type() == QEvent::Leave && QApplication::activePopupWidget() == nullptr) {
        pointOut(std::nullopt);
    }
    return ZoomView::event(event);
}

void FacePane::keyPressEvent(QKeyEvent* event) {
    if (!mark_) {
        event->ignore();
        return;
    }
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        endMarking(key != Qt::Key_Escape);
        return;
    }
    const auto way = [key](Qt::Key less, Qt::Key more) {
        return (key == more ? 1 : 0) - (key == less ? 1 : 0);
    };
    const QRectF whole = place();
    QRectF box = rectOf(*mark_);
    const double stride = box.width() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 16 : 4);
    const double growth =
        box.width() / 16 * (key == Qt::Key_Equal ? 1 : way(Qt::Key_Minus, Qt::Key_Plus));
    box.adjust(-growth, -growth, growth, growth);
    box.translate(stride *
                  QPointF(way(Qt::Key_Left, Qt::Key_Right), way(Qt::Key_Up, Qt::Key_Down)));
    box.moveTo(std::max(whole.x(), std::min(box.x(), whole.right() - box.width())),
               std::max(whole.y(), std::min(box.y(), whole.bottom() - box.height())));
    if (std::min(box.width(), box.height()) >= smallestMark) {
        mark_ = boxOf(box);
        update();
    }
}

void FacePane::mousePressEvent(QMouseEvent* event) {
    // Among several photos, the first click only chooses one.
    const bool counts = event->button() == Qt::LeftButton && isChosen();
    pressed_ = counts ? std::optional(event->position()) : std::nullopt;
    isDragged_ = false;
    if (!mark_) {
        ZoomView::mousePressEvent(event);
    }
}

void FacePane::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        const SeenFace* face = mark_ ? nullptr : faceAt(event->position());
        pointOut(face != nullptr ? std::optional<FacePlace>(*face) : std::nullopt);
        return;
    }
    isDragged_ = isDragged_ || (pressed_ && (event->position() - *pressed_).manhattanLength() >=
                                                QApplication::startDragDistance());
    if (!mark_) {
        ZoomView::mouseMoveEvent(event);
    } else if (pressed_ && isDragged_) {
        mark_ = boxOf({*pressed_, event->position()});
        update();
    }
}

void FacePane::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressed_, std::nullopt)) {
        return;
    }
    if (mark_) {
        const QRectF box = rectOf(*mark_);
        if (isDragged_) {
            std::min(box.width(), box.height()) >= smallestMark ? endMarking(true) : beginMarking();
        }
    } else if (const SeenFace* face = isDragged_ ? nullptr : faceAt(event->position())) {
        clicked_ = {face->photo, face->box};
        const bool isOnTag = !rectOf(face->box).contains(event->position());
        clickDelay_.start(isOnTag ? 0 : QApplication::doubleClickInterval());
    }
}

void FacePane::mouseDoubleClickEvent(QMouseEvent* event) {
    clickDelay_.stop();
    pressed_.reset();
    ZoomView::mouseDoubleClickEvent(event);
}

} // namespace semblance::ui
