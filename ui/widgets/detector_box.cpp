#include "ui/widgets/detector_box.h"

#include "ui/theme/text.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

namespace flowsieve {

QComboBox* makeDetectorBox(Workbench& workbench)
{
    QComboBox* box = comboBox(Tr::tr("Detector"), 14);
    box->setObjectName("detector");
    QObject::connect(box, &QComboBox::textActivated, &workbench, &Workbench::chooseDetector);
    QObject::connect(&workbench, &Workbench::runChanged, box, [box, &workbench] {
        box->clear();
        if (!workbench.run())
            return;
        for (const Detector& detector : workbench.run()->settings.detectors) {
            box->addItem(detector.name());
            box->setItemData(box->count() - 1, plainToolTip(detector.description()), Qt::ToolTipRole);
        }
        box->setCurrentIndex(static_cast<int>(workbench.detector()));
    });
    return box;
}

} // namespace flowsieve
