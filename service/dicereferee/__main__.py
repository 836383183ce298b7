from dicereferee.cli import main

main()
