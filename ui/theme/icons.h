// Line icons that take their colour from the application's palette each time they are drawn.
#pragma once

#include "ui/theme/colors.h"

#include <QIcon>

#include <optional>

namespace flowsieve {

enum class Icon {
    Data,
    Train,
    Results,
    Compare,
    Alerts,
    Open,
    Save,
    Export,
    Sample,
    Cancel,
    Delete,
    Warning,
    Info,
    Error
};

/// In the colour of text, unless a tone is given.
QIcon themedIcon(Icon icon, std::optional<Tone> tone = {});

QIcon applicationIcon();

/// `pixmap` with its shape kept and its colours replaced.
QPixmap tinted(QPixmap pixmap, const QColor& color);

} // namespace flowsieve
