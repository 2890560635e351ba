// Puts a detector together: any scorer in any space and regime, alone or joined to a second.
#pragma once

#include "core/model/detector.h"

#include <QDialog>

#include <array>

class QComboBox;
class QLabel;

namespace flowsieve {

class DetectorDialog : public QDialog
{
    Q_OBJECT

public:
    explicit DetectorDialog(QWidget* parent = nullptr);

    Detector detector() const;

private:
    struct MemberBoxes
    {
        QComboBox* scorer = nullptr;
        QComboBox* space = nullptr;
        QComboBox* regime = nullptr;
        QWidget* line = nullptr;
    };

    MemberBoxes makeMemberBoxes(int scorer);
    void showResult();

    QComboBox* m_join;
    QLabel* m_result;
    std::array<MemberBoxes, 2> m_members;
};

} // namespace flowsieve
