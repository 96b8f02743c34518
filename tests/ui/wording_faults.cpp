#include "tests/ui/wording_faults.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

namespace semblance::test {
namespace {

struct DrawnText {
    QString text;
    QRectF box;
    /// What the painter let through.
    QRectF clip;
};

/// Takes the place of the screen, and keeps only the text.
// NOLINTNEXTLINE(misc-multiple-inheritance): a device and its engine share all their state
class TextRecorder : public QPaintDevice, public QPaintEngine {
public:
    explicit TextRecorder(const QWidget& widget) : QPaintEngine(AllFeatures), widget_(&widget) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform transform = painter()->transform();
        const QRectF clip = painter()->hasClipping()
                                ? transform.mapRect(painter()->clipBoundingRect())
                                : QRectF(widget_->rect());
        // Only the height of a capital counts, since lines may stand closer than their font asks.
        const double height = QFontMetricsF(item.font()).capHeight();
        const QRectF box(start.x(), start.y() - height, item.width(), height);
        if (!item.text().trimmed().isEmpty()) {
            drawn.push_back({item.text(), transform.mapRect(box), clip});
        }
    }

    std::vector<DrawnText> drawn;

private:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return widget_->width();
        case PdmHeight:
            return widget_->height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return widget_->logicalDpiY();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 32;
        }
    }

    const QWidget* widget_;
    QPaintEngine* engine_ = this;
};

QStringList latinWordsIn(QString text) {
    static const QRegularExpression markup("<[^>]*>|&\\w+;");
    static const QRegularExpression word("[A-Za-z]{2,}");
    QStringList words;
    text.remove(markup);
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words << match.captured().toLower();
    }
    return words;
}

bool isTranslated(const QString& text) {
    static const QRegularExpression disguise("[«»áḃçďéḟĝĥíĵķĺṁñóṗԛŕšţúṽŵẋýž]");
    return text.contains(disguise);
}

/// Whether the widget lies in something that scrolls that way, and so may be partly out of sight.
bool scrolls(const QWidget* widget, Qt::Orientation direction) {
    // The viewer's filmstrip slides by itself, without a scroll bar.
    if (direction == Qt::Horizontal && widget->objectName() == "filmstrip") {
        return true;
    }
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(widget)) {
            const bool sideways = direction == Qt::Horizontal;
            const QScrollBar* bar =
                sideways ? area->horizontalScrollBar() : area->verticalScrollBar();
            if (bar->maximum() > 0 &&
                (!sideways || area->horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff)) {
                return true;
            }
        }
    }
    return false;
}

/// The part of the widget that its parents leave room for.
QRect roomOf(const QWidget& widget) {
    QRect room = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget* outer = inner->parentWidget();
        room &= outer->rect().translated(-widget.mapTo(outer, QPoint()));
    }
    return room;
}

class WordingAudit {
public:
    explicit WordingAudit(const QStringList& data) {
        // The names of keys, units, formats and programs are the same in every language.
        const QString universal =
            "Ctrl Shift Alt Meta Esc Enter Return Space Del Left Right Up Down "
            "Home End PgUp PgDown Tab Backspace bytes kB MB GB TB mm "
            "Semblance HDLA";
        for (const QString& word : latinWordsIn(data.join(' ') + ' ' + universal)) {
            allowed_.insert(word);
        }
    }

    void lookAt(QWidget& widget) {
        where_ = QString("%1 %2").arg(widget.metaObject()->className(), widget.objectName());
        QStringList unpainted{widget.toolTip(), widget.accessibleName(), widget.windowTitle()};
        for (const QAction* action : widget.actions()) {
            unpainted << action->text();
        }
        if (const auto* choice = qobject_cast<QComboBox*>(&widget)) {
            for (int item = 0; item < choice->count(); ++item) {
                unpainted << choice->itemText(item);
            }
        }
        for (const QString& text : unpainted) {
            findEnglish(text);
        }
        if (widget.isVisible()) {
            lookAtPainted(widget);
        }
    }

    QStringList faults;

private:
    void report(const QString& fault, const QString& text) {
        faults << QString("%1 in %2: %3").arg(fault, where_, text.left(90));
    }

    void findEnglish(const QString& text) {
        // A name that is cut short ends in a part of a word.
        const bool cut = text.contains(u'…') && !isTranslated(text);
        for (const QString& word : latinWordsIn(text)) {
            const auto holds = [&](const QString& known) { return known.contains(word); };
            if (!allowed_.contains(word) && !(cut && std::ranges::any_of(allowed_, holds))) {
                report("English “" + word + "”", text);
                return;
            }
        }
    }

    void lookAtPainted(QWidget& widget) {
        TextRecorder recorder(widget);
        widget.render(&recorder, {}, {}, {});
        const bool sideways = scrolls(&widget, Qt::Horizontal);
        const bool upright = scrolls(&widget, Qt::Vertical);
        QString all;
        for (auto piece = recorder.drawn.begin(); piece != recorder.drawn.end(); ++piece) {
            all += piece->text;
            findEnglish(piece->text);
            if (!isTranslated(piece->text)) {
                continue;
            }
            // A line's last space may hang over its end.
            const QRectF box = piece->box.adjusted(1, 1, piece->text.endsWith(' ') ? -8 : -1, -1);
            const QRectF room = piece->clip & roomOf(widget);
            const bool inSight = !room.isEmpty() || !(sideways || upright);
            const auto covers = [&](const DrawnText& other) {
                return other.text != piece->text && other.box.intersects(box);
            };
            if (piece->text.contains(u'…')) {
                report("Shortened", piece->text);
            } else if (inSight &&
                       ((!sideways && (box.left() < room.left() || box.right() > room.right())) ||
                        (!upright && (box.top() < room.top() || box.bottom() > room.bottom())))) {
                report("Cut off", piece->text);
            } else if (std::any_of(recorder.drawn.begin(), piece, covers)) {
                report("Over other text", piece->text);
            }
        }
        const auto* list = qobject_cast<QAbstractItemView*>(widget.parentWidget());
        if (all.count(u'«') != all.count(u'»') && (list == nullptr || !upright)) {
            report("Unfinished", all);
        }
    }

    QSet<QString> allowed_;
    QString where_;
};

} // namespace

QStringList wordingFaults(QWidget& top, const QStringList& data) {
    // Each round of layouts can ask for the next, one level further out.
    for (int round = 0; round < 8; ++round) {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    WordingAudit audit(data);
    audit.lookAt(top);
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        if (widget->isVisible() || widget->inherits("QMenu")) {
            audit.lookAt(*widget);
        }
    }
    const QSize needed = top.minimumSizeHint();
    if (needed.width() > 1024 || needed.height() > 640) {
        audit.faults << QString("It needs %1 × %2").arg(needed.width()).arg(needed.height());
    }
    audit.faults.removeDuplicates();
    return audit.faults;
}

} // namespace semblance::test
