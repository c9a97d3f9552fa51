<!-- The frame around the admin pages finishes the sign-on, and moves on from here. -->
