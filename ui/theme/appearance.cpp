#include "ui/theme/appearance.h"

#include "ui/theme/colors.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QPushButton>
#include <QToolTip>

namespace flowsieve {

void applyAppearance(Appearance appearance)
{
    // The platform's palette is gone once ours is set, so the first call notes what it was like.
    constexpr auto systemIsDark = "flowsieveSystemIsDark";
    if (!qApp->property(systemIsDark).isValid()) {
        qApp->setProperty(systemIsDark, isDark(QApplication::palette()));
        QApplication::setStyle(new Style);
    }
    const bool dark = appearance == Appearance::System ? qApp->property(systemIsDark).toBool()
                                                       : appearance == Appearance::Dark;
    const QPalette palette = dark ? darkPalette() : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void setPrimary(QPushButton* button)
{
    button->setProperty(Style::primaryProperty, true);
}

} // namespace flowsieve
