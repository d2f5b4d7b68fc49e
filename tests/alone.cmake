# Read by CTest. These load a match in a window while a server waits, so they get every core.
set_tests_properties(
    TwoWindows.MeetInTheLobbyPlayOneMatchAndAreToldWhenTheServerStops
    HoverOnline.TheHostChangesTheGameAndTwoAtHerKeyboardPlayIt
    HoverOnline.AfterACrashTwoTakeUpTheirKeysAndHaveTheirSeatsAgain
    InSettings.OnlineTheMatchGoesOnBehindItAndChatAnswersToItsNewKey
    PROPERTIES RUN_SERIAL ON)
