// Fusion, made flat and roomy. Every colour comes from the palette: a style sheet would freeze them.
#pragma once

#include <QProxyStyle>
#include <QStyleOption>

namespace flowsieve {

class Style : public QProxyStyle
{
public:
    /// The dynamic property that marks a primary button.
    static constexpr auto primaryProperty = "flowsievePrimary";

    Style();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;

private:
    void drawButtonLabel(QStyleOptionButton option, QPainter* painter, const QWidget* widget) const;
    void drawMenuItem(QStyleOptionMenuItem option, QPainter* painter, const QWidget* widget) const;
    void drawSpinBox(const QStyleOptionSpinBox& option, QPainter* painter, const QWidget* widget) const;
};

} // namespace flowsieve
