#pragma once

#include <QColor>
#include <QIcon>

namespace semblance::ui {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// The window's colours, by what they are for.
struct Colours {
    QColor canvas;
    QColor panel;
    /// Of controls, and of a tile whose picture has not arrived.
    QColor raised;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    /// Sets a second series apart from the accent.
    QColor contrast;
    QColor warning;

    /// Behind what is chosen.
    [[nodiscard]] QColor tint() const;
};

/// Styles the whole application.
void applyAppearance(Appearance appearance);

/// Those of the appearance in force.
[[nodiscard]] const Colours& colours();

/// The nth of a row of colours that are easy to tell apart.
[[nodiscard]] QColor seriesColour(int n);

[[nodiscard]] QColor withAlpha(QColor colour, double alpha);

/// One of resources/icons, drawn in `colour`, or else in the text colour of the moment.
[[nodiscard]] QIcon icon(const QString& name, QColor colour = {});

[[nodiscard]] QIcon applicationIcon();

} // namespace semblance::ui
