#include "ui/theme/colors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace flowsieve {

namespace {

struct Shades
{
    QRgb light;
    QRgb dark;

    QColor in(bool darkAppearance) const { return darkAppearance ? dark : light; }
};

constexpr Shades inkShades{0x1c2330, 0xe4e8ef};
constexpr Shades mutedShades{0x5f6979, 0x9aa4b4};
constexpr Shades accentShades{0x1f5fc4, 0x6aa7ff};
constexpr Shades surfaceShades{0xffffff, 0x20242c};

constexpr auto roleShades = std::to_array<std::pair<QPalette::ColorRole, Shades>>({
    {QPalette::Window, {0xf3f5f8, 0x16191f}},
    {QPalette::WindowText, inkShades},
    {QPalette::Base, surfaceShades},
    {QPalette::AlternateBase, {0xf8f9fb, 0x242932}},
    {QPalette::Text, inkShades},
    {QPalette::PlaceholderText, mutedShades},
    {QPalette::Button, {0xffffff, 0x2b303a}},
    {QPalette::ButtonText, inkShades},
    {QPalette::BrightText, {0xffffff, 0xffffff}},
    {QPalette::Light, {0xffffff, 0x3a414e}},
    {QPalette::Midlight, {0xebeef2, 0x2d323d}},
    {QPalette::Mid, {0xdde1e8, 0x343b47}},
    {QPalette::Dark, {0xbfc6d1, 0x4c5564}},
    {QPalette::Shadow, {0x8b94a3, 0x0b0d10}},
    {QPalette::Highlight, {0xd6e5fc, 0x29426a}},
    {QPalette::HighlightedText, inkShades},
    {QPalette::Link, accentShades},
    {QPalette::LinkVisited, accentShades},
    {QPalette::ToolTipBase, {0xffffff, 0x2b303a}},
    {QPalette::ToolTipText, inkShades},
});

// In the order of Tone. The first series take the hues of Okabe and Ito's set; later ones differ in
// lightness.
constexpr std::array<Shades, int(Tone::FirstSeries) + seriesColorCount> toneShades{{
    accentShades,         {0x2077c0, 0x5aaaf0}, {0xd55e00, 0xf59245}, {0x77819a, 0x9ba5bd},
    mutedShades,          {0x976400, 0xe9b949}, {0xc0302b, 0xff8078}, {0x0072b2, 0x4a9fe8},
    {0xe69f00, 0xf0b030}, {0x009e73, 0x25b890}, {0xcc79a7, 0xe08fbd}, {0x56b4e9, 0xa5dcfa},
    {0xc44e00, 0xe2661f}, {0x40308f, 0x8570e8}, {0x9a9a38, 0xefe668}, {0x882255, 0xc2476f},
    {0x7fd0bd, 0xb0ecd8}, {0x3c434d, 0xe8eaee}, {0xa5abb5, 0x757d8a},
}};

QPalette paletteOf(bool dark)
{
    QPalette palette;
    for (const auto& [role, shades] : roleShades)
        palette.setColor(role, shades.in(dark));
    const QColor faded = blend(mutedShades.in(dark), surfaceShades.in(dark), 0.35);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, faded);
    palette.setColor(QPalette::Disabled, QPalette::Link, palette.color(QPalette::Dark));
    palette.setColor(QPalette::Disabled, QPalette::Button, palette.color(QPalette::AlternateBase));
    return palette;
}

} // namespace

QPalette lightPalette()
{
    return paletteOf(false);
}

QPalette darkPalette()
{
    return paletteOf(true);
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor toneColor(Tone tone, const QPalette& palette)
{
    return toneShades.at(std::size_t(tone)).in(isDark(palette));
}

QColor heatColor(double share, const QPalette& palette)
{
    constexpr std::array<Shades, 3> stops{{{0xeef4fc, 0x252e3f}, {0x7fb2e8, 0x2d66ad}, {0x154a94, 0x9fd0ff}}};
    const double place = share > 0 ? 2 * std::min(share, 1.0) : 0;
    const int below = place < 1 ? 0 : 1;
    const bool dark = isDark(palette);
    return blend(stops[below].in(dark), stops[below + 1].in(dark), place - below);
}

QColor textColorOn(const QColor& background)
{
    // Relative luminance as in WCAG 2, with a plain gamma of 2.2.
    const double luminance = 0.2126 * std::pow(background.redF(), 2.2)
                             + 0.7152 * std::pow(background.greenF(), 2.2)
                             + 0.0722 * std::pow(background.blueF(), 2.2);
    return luminance > 0.19 ? QColor(0x0b0f16) : QColor(Qt::white);
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int start, int end) { return qRound(start + (end - start) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor withOpacity(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

} // namespace flowsieve
