"""The puzzles: # is a wall, @ the worker, $ a crate, . a goal and * a crate on a goal."""

LEVELS = {
    "First shift": """
        ########
        #      #
        # @ $ .#
        #   $ .#
        #      #
        ########
    """,
    "Round the pillar": """
        ########
        #   #  #
        # $   .#
        #@ ##  #
        # $   .#
        #   #  #
        ########
    """,
    "Single file": """
        #########
        #    #  #
        #@$$   .#
        #  # # .#
        #       #
        #########
    """,
    "Crossroads": """
        #########
        ##  .  ##
        #  #$#  #
        #. $@$ .#
        #  # #  #
        ##  *  ##
        #########
    """,
    "Overtime": """
        ##########
        #   #    #
        # $   #$ #
        # #$# .. #
        # @   .# #
        ###      #
        ##########
    """,
}
