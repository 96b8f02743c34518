#include "ui/widgets/controls.h"

#include "ui/widgets/theme.h"

#include <QLocale>
#include <QPainter>
#include <QScrollArea>
#include <QShortcut>

namespace semblance::ui {
namespace {

struct LayoutFiller {
    QBoxLayout* layout;

    void operator()(QWidget* widget) const { layout->addWidget(widget); }
    void operator()(QLayout* inner) const { layout->addLayout(inner); }
    void operator()(Wide wide) const { layout->addWidget(wide.widget, 1); }
    void operator()(Stretch /*stretch*/) const { layout->addStretch(1); }
    void operator()(int gap) const { layout->addSpacing(gap); }
};

QBoxLayout* filled(QBoxLayout* layout, std::initializer_list<LayoutItem> items, int spacing,
                   QMargins margins) {
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        std::visit(LayoutFiller{layout}, item);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, const char* look) {
    auto* result = withLook(new QLabel, look);
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    return result;
}

QLabel* paragraph(const QString& text, const char* look) {
    QLabel* result = label(text, look);
    result->setWordWrap(true);
    return result;
}

QPushButton* button(const QString& text, const char* look) {
    auto* result = withLook(new QPushButton(text), look);
    result->setFocusPolicy(Qt::TabFocus);
    return result;
}

QToolButton* iconButton(const QString& iconName, const QString& purpose,
                        const QKeySequence& shortcut) {
    auto* result = new QToolButton;
    result->setIcon(icon(iconName));
    result->setIconSize({18, 18});
    result->setAccessibleName(purpose);
    // A button's own shortcut acts a tenth of a second late, and the next key would pass it.
    if (!shortcut.isEmpty()) {
        new QShortcut(shortcut, result, [result] {
            result->menu() != nullptr ? result->showMenu() : result->click();
        });
    }
    result->setToolTip(shortcut.isEmpty()
                           ? purpose
                           : purpose + " (" + shortcut.toString(QKeySequence::NativeText) + ")");
    return result;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace("&", "&&");
}

QString bytesText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString roughDuration(double seconds) {
    const double minutes = seconds / 60;
    if (minutes < 1.5) {
        return QObject::tr("a minute");
    }
    if (minutes >= 100) {
        return QObject::tr("%Ln hour(s)", nullptr, qRound(minutes / 60));
    }
    return QObject::tr("%Ln minute(s)", nullptr,
                       minutes < 20 ? qRound(minutes) : 5 * qRound(minutes / 5));
}

QString commaList(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words) {
        list << QString::fromStdString(word);
    }
    return list.join(", ");
}

QString percent(double share) {
    return QLocale().toString(100 * share, 'f', share < 0.0995 ? 1 : 0) + QLocale().percent();
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins) {
    return filled(new QHBoxLayout, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins) {
    return filled(new QVBoxLayout, items, spacing, margins);
}

QWidget* framed(QLayout* layout, const char* look) {
    auto* frame = withLook(new QFrame, look);
    frame->setLayout(layout);
    return frame;
}

QWidget* scrolling(QLayout* content, const char* look) {
    auto* area = withLook(new QScrollArea, look);
    area->setWidget(framed(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QWidget* scrollingSideways(QLayout* content, int height) {
    auto& area = dynamic_cast<QScrollArea&>(*scrolling(content));
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setFixedHeight(height);
    return &area;
}

void clearOut(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->setParent(nullptr);
        item->widget()->deleteLater();
    }
}

ElidedLabel::ElidedLabel(const char* look) {
    withLook(this, look)->setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1));
}

} // namespace semblance::ui
