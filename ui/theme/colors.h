// Colours by meaning. Look them up while painting, from the widget's palette, and they follow the appearance.
#pragma once

#include <QPalette>

namespace flowsieve {

/// In both, Base is the surface of cards, PlaceholderText is muted text, Link is the accent, and Midlight,
/// Mid and Dark are ever stronger lines. Highlight is a soft tint that ordinary text can stand on.
QPalette lightPalette();
QPalette darkPalette();

bool isDark(const QPalette& palette);

/// What a colour stands for. Benign and attack are blue and orange, which stay apart in colour blindness.
enum class Tone : int { Accent, Benign, Attack, Unlabelled, Muted, Warning, Error, FirstSeries };

/// How many series have a colour of their own before the colours repeat.
constexpr int seriesColorCount = 12;

constexpr Tone seriesTone(int index)
{
    return static_cast<Tone>(int(Tone::FirstSeries) + index % seriesColorCount);
}

QColor toneColor(Tone tone, const QPalette& palette);

/// One hue whose lightness moves steadily away from the surface's as `share` goes from 0 to 1.
QColor heatColor(double share, const QPalette& palette);

/// Near black or white, whichever reads better on `background`.
QColor textColorOn(const QColor& background);

/// `from`, moved `share` of the way to `to`.
QColor blend(const QColor& from, const QColor& to, double share);

QColor withOpacity(QColor color, double opacity);

} // namespace flowsieve
