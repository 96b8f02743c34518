#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>

namespace semblance::ui {
namespace {

constexpr Colours lightColours{.canvas = QColor(0xff, 0xff, 0xff),
                               .panel = QColor(0xf6, 0xf6, 0xf8),
                               .raised = QColor(0xe9, 0xea, 0xee),
                               .line = QColor(0xdc, 0xdd, 0xe3),
                               .text = QColor(0x1c, 0x1d, 0x22),
                               .muted = QColor(0x66, 0x69, 0x74),
                               .accent = QColor(0x2b, 0x63, 0xd9),
                               .onAccent = QColor(0xff, 0xff, 0xff),
                               .contrast = QColor(0xd9, 0x73, 0x0d),
                               .warning = QColor(0xc2, 0x36, 0x2b)};

constexpr Colours darkColours{.canvas = QColor(0x15, 0x16, 0x19),
                              .panel = QColor(0x1e, 0x1f, 0x24),
                              .raised = QColor(0x2e, 0x30, 0x37),
                              .line = QColor(0x36, 0x38, 0x40),
                              .text = QColor(0xec, 0xed, 0xf1),
                              .muted = QColor(0x9b, 0x9f, 0xab),
                              .accent = QColor(0x76, 0xa3, 0xff),
                              .onAccent = QColor(0x0e, 0x16, 0x2a),
                              .contrast = QColor(0xf5, 0xa5, 0x4a),
                              .warning = QColor(0xff, 0x8a, 0x7e)};

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.text, c.raised, c.raised, c.line, c.line, c.text, c.text, c.canvas, c.panel);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::AlternateBase, c.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, withAlpha(c.muted, 0.6));
    }
    return palette;
}

QString styleSheetOf(const Colours& c) {
    QString sheet = resource("style.qss");
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@canvas", c.canvas},
        {"@panel", c.panel},
        {"@raised", c.raised},
        {"@line", c.line},
        {"@text", c.text},
        {"@muted", c.muted},
        {"@accent", c.accent},
        {"@onAccent", c.onAccent},
        {"@warning", c.warning},
        {"@tint", c.tint()},
        {"@faint", withAlpha(c.muted, 0.45)}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    return sheet;
}

class SemblanceStyle final : public QProxyStyle {
public:
    SemblanceStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_DialogButtonLayout: // Cancel comes first, as in the other dialogs.
            return QDialogButtonBox::GnomeLayout;
        default:
            return QProxyStyle::styleHint(hint, option, widget, more);
        }
    }
};

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor colour) : svg_(std::move(svg)), colour_(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    // Parsing the SVG costs far more than drawing it, and the sidebar draws many.
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (colour_.isValid() ? colour_ : colours().text).name();
        const double opacity = mode == QIcon::Disabled ? 0.3 : 1;
        const QString key = "icon " + QString::number(qHashMulti(0, svg_, colour, size, opacity));
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result)) {
            return result;
        }
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.setOpacity(opacity);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.toLatin1()))
            .render(&painter, result.rect());
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(svg_, colour_); }

private:
    QByteArray svg_;
    QColor colour_;
};

} // namespace

void applyAppearance(Appearance appearance) {
    // Read before the palette is replaced for the first time.
    static const bool systemIsDark = isDark(QApplication::palette());
    const bool dark =
        appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    const Colours& chosen = dark ? darkColours : lightColours;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new SemblanceStyle);
    }
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

const Colours& colours() {
    return isDark(QApplication::palette()) ? darkColours : lightColours;
}

QColor seriesColour(int n) {
    constexpr std::array<QRgb, 10> row{0x4c82e8, 0xf08c2e, 0x3fae6a, 0xe0504f, 0x9a6fdc,
                                       0x2fb5c4, 0xe873b8, 0xd4b72c, 0x9c6b4e, 0x8792a3};
    return row.at(n % row.size());
}

QColor Colours::tint() const {
    return withAlpha(accent, 0.16);
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QIcon icon(const QString& name, QColor colour) {
    return QIcon(new TintedIcon(resource("icons/" + name + ".svg"), colour));
}

QIcon applicationIcon() {
    return QIcon(new TintedIcon(resource("semblance.svg"), {}));
}

} // namespace semblance::ui
